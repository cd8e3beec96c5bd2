"""A seat on its phone. Start with `scene.py`."""
