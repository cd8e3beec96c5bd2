"""What a seated player’s phone shows: their own recipe, and their move."""
