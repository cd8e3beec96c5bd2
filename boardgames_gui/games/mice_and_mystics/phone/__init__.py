"""What a seated player has on a phone, while a big screen shows the room and the story."""
