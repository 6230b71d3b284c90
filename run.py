#!/usr/bin/env python3
"""Start Search Explorer from a checkout, setting up `.venv` on first use.

python3 run.py [ARGUMENTS]    as `search-explorer` would
python3 run.py test [ARGS]    run the tests
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROJECT = ROOT / "pyproject.toml"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def has_dependencies(testing: bool) -> bool:
    import tomllib

    project = tomllib.loads(PROJECT.read_text("utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])
    # The names of the folders say enough, and reading each package's metadata is slow.
    folders = (found for entry in sys.path for found in Path(entry).glob("*.dist-info"))
    installed = {_plain(folder.name.split("-")[0]) for folder in folders}
    return all(_plain(re.split(r"[<>=;\[ ]", line)[0]) in installed for line in wanted)


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def set_up(testing: bool) -> None:
    """Install the project in `.venv`, unless that is done for this pyproject.toml."""
    stamp = VENV / ("ready-for-tests" if testing else "ready")
    digest = hashlib.sha256(PROJECT.read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up {VENV}. This happens once, and takes a minute or two.", file=sys.stderr)
    make = [sys.executable, "-m", "venv", str(VENV)]
    if subprocess.call(make, stdout=sys.stderr):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv first.")
    install = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e"]
    if subprocess.call([*install, ".[test]" if testing else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the dependencies. Check the network, and run this again.")
    for done in {stamp, VENV / "ready"}:
        done.write_text(digest)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Search Explorer needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    if Path(sys.prefix).resolve() != VENV.resolve() and not has_dependencies(testing):
        set_up(testing)
        command = [str(PYTHON), str(ROOT / "run.py"), *arguments]
        if os.name == "nt":  # There, exec returns to the prompt at once.
            return subprocess.call(command)
        os.execv(PYTHON, command)
    if testing:
        if not has_dependencies(testing):
            set_up(testing)
        return subprocess.call([sys.executable, "-m", "pytest", *arguments[1:]], cwd=ROOT)

    from ui.cli.main import main as start

    return start(arguments)


if __name__ == "__main__":
    sys.exit(main())
