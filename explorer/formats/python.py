"""A Python file. Opening it runs nothing: that is for whoever knows that the user chose it."""

from explorer.domains.python.host import not_yet_run
from explorer.domains.python.problem import PythonProblem
from explorer.formats.reading import Source


def read(source: Source) -> PythonProblem:
    return not_yet_run(str(source.path.absolute()), [])
