#!/usr/bin/env python3
"""Start Search Explorer from a checkout, setting up `.venv` on first use.

python3 run.py [ARGUMENTS]    as `search-explorer` would
python3 run.py test [ARGS]    run the tests
"""

import hashlib
import operator
import os
import re
import subprocess
import sys
from pathlib import Path

# An old Python must get this far, so the file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Search Explorer needs Python 3.11 or later.")

ROOT = Path(__file__).resolve().parent
PROJECT = ROOT / "pyproject.toml"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONFIGURATION = VENV / "pyvenv.cfg"
LOCATION = VENV / "location"
"""Holds the folder that `.venv` was set up in. It is empty until that has finished."""
COMPARISONS = {"==": operator.eq, ">=": operator.ge, "<": operator.lt}


def has_dependencies(testing: bool) -> bool:
    import tomllib

    project = tomllib.loads(PROJECT.read_text("utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])
    # The names of the folders say enough, and reading each package's metadata is slow.
    folders = (found for entry in reversed(sys.path) for found in Path(entry).glob("*.dist-info"))
    names = (folder.stem.partition("-") for folder in folders)
    installed = {_plain(name): version for name, _, version in names}
    return all(is_met(line, installed) for line in wanted)


def is_met(requirement: str, installed: dict[str, str]) -> bool:
    """Whether a line of pyproject.toml is satisfied, or is meant for another kind of computer."""
    package, _, marker = requirement.partition(";")
    version = installed.get(_plain(re.split(r"[<>=\[ ]", package)[0]))
    bounds = re.findall(r"([<>=!~]+)([\d.]+)", package)
    if version and all(COMPARISONS[sign](_release(version), _release(to)) for sign, to in bounds):
        return True
    return bool(marker) and not _applies(marker)


def _applies(marker: str) -> bool:
    import platform

    # `packaging` is not installed yet, and our markers are also Python expressions.
    return bool(
        eval(marker, {"sys_platform": sys.platform, "platform_machine": platform.machine()})
    )


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", re.split(r"[^\d.]", version)[0])]


def set_up(testing: bool) -> None:
    """Install the project in `.venv`, unless that is done for this Python, folder and project."""
    stamp = VENV / ("ready-for-tests" if testing else "ready")
    setting = ascii((sys.version, sys.base_prefix, str(ROOT))).encode()
    digest = hashlib.sha256(setting + PROJECT.read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up {VENV}. This happens once, and takes a minute or two.", file=sys.stderr)
    try:
        if not _inside_venv() and not _venv_is_usable():
            _remove_venv()
            _make_venv()
        _install(".[test]" if testing else ".")
        LOCATION.write_bytes(bytes(VENV))
        for done in {stamp, VENV / "ready"}:
            done.write_text(digest)
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")


def _inside_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _venv_is_usable() -> bool:
    if not CONFIGURATION.is_file() or (LOCATION.exists() and LOCATION.read_bytes() != bytes(VENV)):
        return False
    same = f"import pip, sys; sys.exit(sys.version != {sys.version!r})"
    try:
        return subprocess.call([PYTHON, "-I", "-c", same], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def _remove_venv() -> None:
    import shutil

    if VENV.resolve() != VENV:
        sys.exit(f"{VENV} links to a folder that this Python cannot use. Remove the link.")
    if not CONFIGURATION.is_file():
        if VENV.is_file() or not all(path.is_dir() for path in VENV.rglob("*")):
            sys.exit(f"{VENV} is not a virtual environment. Move it away, and run this again.")
        return
    # These two files stay, so that a removal that is cut short is finished the next time.
    LOCATION.write_bytes(b"")
    for path in set(VENV.iterdir()) - {CONFIGURATION, LOCATION}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _make_venv() -> None:
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv first.")
    LOCATION.write_bytes(b"")


def _install(project: str) -> None:
    # Wheels only: building from source would need compilers, and fail after many minutes.
    options = "-q", "--disable-pip-version-check", "--only-binary", ":all:"
    log = VENV / "pip.log"
    log.write_bytes(b"")
    command = [str(PYTHON), "-m", "pip", "install", *options, "-e", project]
    # Set as a variable, it also reaches the pip that fetches the build tools.
    environment = {**os.environ, "PIP_LOG": str(log)}
    if subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr):
        sys.exit(_cause_of_failure(log.read_text("utf-8", "replace")))
    log.unlink()


def _cause_of_failure(log: str) -> str:
    import platform

    missing = re.search(
        r"No matching distribution found for ([\w.-]+)"
        r"|no matching distributions available for your environment:\n\S+ +([\w.-]+)",
        log,
    )
    # pip reports "no matching distribution" when it is offline too. Only its log tells them apart.
    offline = r"Could not fetch URL \S+ (?!404)" if missing else "Max retries exceeded|timed out"
    if re.search(offline, log):
        return "Could not download the dependencies. Check the network, and run this again."
    if not missing:
        return "Could not install the dependencies. The message from pip, above, says why."
    return (
        f"The package {missing[1] or missing[2]} has no wheel (a ready-built version) for Python "
        f"{platform.python_version()} on {platform.platform()}.\n"
        f"{ROOT / 'docs' / 'installing.md'} lists the versions of Python that work on each system."
    )


def main() -> int:
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    if not _inside_venv() and not has_dependencies(testing):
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
