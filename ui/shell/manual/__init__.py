"""The manual in docs/, read inside the program."""
