"""Iterative deepening and IDA*."""
