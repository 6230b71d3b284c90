"""Readers and writers of graphs, and the parts that they share."""
