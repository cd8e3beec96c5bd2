"""A screen for each phone at a table, drawn here and mirrored there. See docs/phones.md."""
