"""Where the program's own files are."""

import os
from pathlib import Path

import platformdirs

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def cache_folder() -> Path:
    """Holds only what can be made again: machine code and pattern databases."""
    chosen = os.environ.get("SEARCH_EXPLORER_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("search-explorer", False)
