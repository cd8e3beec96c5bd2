"""The family's own book: what it says, how it is set, and the page on which it is read."""
