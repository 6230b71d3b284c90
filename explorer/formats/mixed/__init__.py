"""Files that may hold a problem of any domain. These modules choose the reader."""
