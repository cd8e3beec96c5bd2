"""Pure functions over an immutable state. Start with `contract.py`."""
