"""Where the program's own files are."""

import contextlib
import os
import time
from pathlib import Path

import platformdirs

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
MANUAL = RESOURCES.parent / "docs"


def cache_folder() -> Path:
    """Holds only what can be made again: machine code and pattern databases."""
    chosen = os.environ.get("SEARCH_EXPLORER_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("search-explorer", False)


def sweep(folder: Path, pattern: str, seconds: float) -> None:
    """Delete the matching files that have not changed for that long, where that is allowed."""
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            with contextlib.suppress(OSError):
                if time.time() - path.stat().st_mtime > seconds:
                    path.unlink()
