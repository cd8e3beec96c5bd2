"""Magic Maze Kids: everyone moves the same pawns at once, each in their own directions."""
