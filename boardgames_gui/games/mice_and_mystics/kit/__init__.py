"""For those who write chapters: a reference, a schema and pictures of tiles, made from the game itself."""
