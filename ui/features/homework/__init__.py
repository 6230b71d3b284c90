"""Makes, marks and exports a class's homework."""
