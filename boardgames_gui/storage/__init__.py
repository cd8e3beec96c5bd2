"""What is written while the program runs: off the window's thread, and with other windows in mind."""
