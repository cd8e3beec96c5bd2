"""What the window has whatever its page: menus, messages, opening files, and following a table."""
