"""The sticker album."""
