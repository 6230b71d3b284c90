"""A Python file. Opening it runs nothing: that is for whoever knows that the user chose it."""

from pathlib import Path

from explorer.domains.python.host import not_yet_run
from explorer.domains.python.loading import is_python
from explorer.domains.python.modules import read_code
from explorer.formats.parsing.literal import is_data
from explorer.formats.parsing.reading import Source
from explorer.search.problem import Problem


def read(source: Source) -> Problem:
    if not is_code(source.path):
        from explorer.formats.mixed import literal_problem

        return literal_problem.read(source)
    return not_yet_run(str(source.path.absolute()), [])


def is_code(name: object) -> bool:
    """Whether it names a Python file that must be run, and not one of plain values."""
    return is_python(name) and not is_data(read_code(Path(str(name))).decode(errors="replace"))
