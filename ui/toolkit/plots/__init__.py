"""Plots, drawn by pyqtgraph."""
