"""The pages on which a cup is chosen, made and shared."""
