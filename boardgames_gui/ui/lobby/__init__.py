"""Before play at a shared table: at its door, and in its lobby."""
