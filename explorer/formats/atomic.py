"""Writes a file whole or not at all."""

import errno
import functools
import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError
from explorer.folders import sweep
from explorer.progress import Progress, unwatched
from explorer.text import Text

DRAFT = ".search-explorer-{}.part"
ABANDONED = 600
"""The seconds after which no other copy of the program can still be writing a draft."""


def write_atomically(path: Path, pieces: Iterable[bytes], progress: Progress = unwatched) -> None:
    """Whatever goes wrong, even a power cut, the file is either the old one or the new one."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.parent / DRAFT.format(secrets.token_hex(8))
    _sweep_once(target.parent)
    try:
        # Renaming would replace a read-only file or a device without a word.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as file:
            if target.exists():
                with suppress(OSError):  # Some drives have no permissions to copy.
                    shutil.copymode(target, draft)
            for piece in pieces:
                progress(0)  # The length is not known, so this serves only to cancel.
                file.write(piece)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(
            Text("{file} could not be saved: {cause}.", file=str(path), cause=cause)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


@functools.cache
def _sweep_once(folder: Path) -> None:
    """A program that is killed in mid-save leaves its draft behind."""
    sweep(folder, DRAFT.format("*"), ABANDONED)
