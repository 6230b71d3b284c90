"""The frontier, the table of reached states, and the record."""
