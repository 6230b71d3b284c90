"""What all readers share: the source, its lines, rows and numbers, and the limits."""
