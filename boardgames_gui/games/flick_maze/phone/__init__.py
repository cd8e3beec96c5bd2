"""What a player's phone shows, while a big screen has the track."""
