"""The family: making people, and choosing among them."""
