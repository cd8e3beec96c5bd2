"""The contracts that every game keeps, and what runs a match. Nothing here imports Qt."""
