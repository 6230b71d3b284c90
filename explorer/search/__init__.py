"""The search loops, their parts, and the record that they leave."""
