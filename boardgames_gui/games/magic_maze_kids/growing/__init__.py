"""New forests, grown from a seed."""
