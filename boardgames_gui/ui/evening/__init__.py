"""Tonight: the tally, and the prize-giving."""
