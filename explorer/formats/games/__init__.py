"""Records of played games."""
