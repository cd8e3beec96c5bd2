"""What is drawn, and where. Start with `board.py`."""
