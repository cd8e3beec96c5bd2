"""The track editor. Gestures make edits, edits change the document, and the canvas follows that."""
