"""One module a command. Each takes the parsed arguments and returns the exit status."""
