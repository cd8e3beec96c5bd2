"""All that knows how release 1.0 wrote this game: for its saves, and for playing with it."""
