"""The set-up page: who plays, and with what options."""
