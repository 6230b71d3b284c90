"""The ways in which the character chooses its next move."""
