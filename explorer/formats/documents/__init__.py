"""Search Explorer's own documents, with a codec for each domain."""
