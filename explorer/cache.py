"""A store for what is slow to make. A damaged or unwritable store costs time and nothing else."""

import contextlib
import time
import uuid
import zlib

from explorer.folders import cache_folder, sweep

DAY = 24 * 60 * 60
UNUSED = 30 * DAY


def fetch(name: str) -> bytes | None:
    """Return what was kept under the name, or None if it is missing or fails its checksum."""
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        if time.time() - path.stat().st_mtime > DAY:
            path.touch()
    try:
        return zlib.decompress(path.read_bytes())
    except (OSError, zlib.error):
        return None


def keep(name: str, content: bytes) -> None:
    """Write by renaming, so that another copy of the program never reads half a file."""
    path = cache_folder() / name
    draft = path.with_name(f"{uuid.uuid4().hex}.draft")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(zlib.compress(content, 1))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def prune(subfolder: str) -> None:
    """Delete from a subfolder what has not been fetched for a month."""
    sweep(cache_folder() / subfolder, "*", UNUSED)
