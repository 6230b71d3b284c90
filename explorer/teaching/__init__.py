"""Practice and exercises."""
