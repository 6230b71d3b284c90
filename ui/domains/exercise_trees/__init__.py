"""Game trees that are drawn by hand, searched, and set as a quiz."""
