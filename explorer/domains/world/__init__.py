"""A character that walks a grid while the obstacles move."""
