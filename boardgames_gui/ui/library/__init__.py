"""The first page: the games, those to continue, and the tables nearby."""
