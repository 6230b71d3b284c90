"""Graphs: exam questions, road maps and street networks."""
