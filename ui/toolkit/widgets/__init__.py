"""Parts that know nothing of search."""
