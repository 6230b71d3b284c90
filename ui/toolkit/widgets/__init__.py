"""Controls, commands, forms and tables."""
