"""Lessons: the gallery, walking one, and making one."""
