"""A class's homework: a different exercise for each student, and the marking of the answers."""
