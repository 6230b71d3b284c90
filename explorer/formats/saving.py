"""Saves a document, a problem or a run, in the format that the file's ending names."""

from pathlib import Path

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import DOCUMENT, TRACE, by_ending, writable
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene, Subject
from explorer.search.run import Run
from explorer.text import Text


def save(what: Document | Subject | Run, path: str | Path, progress: Progress = unwatched) -> None:
    """On any failure, the file that was there is untouched."""
    path = Path(path)
    if isinstance(what, Run):
        document = Document((Scene(what.problem, (what.settings,)),))
    else:
        document = what if isinstance(what, Document) else Document((Scene(what),))
    subject = document.scenes[0].subject
    offered = [DOCUMENT, *writable(subject.domain), *[TRACE] * isinstance(what, Run)]
    kind = by_ending(path, [*offered, TRACE])
    if kind is None or kind not in offered:
        raise InputError(
            Text(
                "{file} could not be saved: its name must end in one of {endings}",
                file=str(path),
                endings=" ".join(each.endings[0] for each in offered),
            )
        )
    write_atomically(
        path, kind.write({DOCUMENT: document, TRACE: what}.get(kind, subject)), progress
    )
