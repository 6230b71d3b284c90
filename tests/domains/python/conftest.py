import textwrap

import pytest

from explorer.domains.python.host import ChildHost
from explorer.progress import unwatched


@pytest.fixture
def write(tmp_path):
    def write(code, name="mine.py"):
        (tmp_path / name).write_text(textwrap.dedent(code).lstrip("\n"), "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def in_child():
    """Runs a file as the window does."""
    hosts = []

    def start(path, progress=unwatched):
        hosts.append(ChildHost(path))
        hosts[-1].choose()
        return hosts[-1], hosts[-1].start(progress)

    yield start
    for host in hosts:
        host.kill()
