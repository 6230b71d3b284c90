"""A search or a whole lesson as a web page or as slides, for those who lack the program."""
