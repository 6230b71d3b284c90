"""run.py, in a small checkout of its own, with a local folder of wheels as its only source."""

import ast
import http.server
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import threading
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
RUN = (ROOT / "run.py").read_text("utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
TOY = """
[build-system]
requires = ["toy_backend"]
build-backend = "toy_backend"
[project]
dependencies = {}
"""
BACKEND = """
import glob, shutil
def build_editable(folder, *args, **kwargs):
    [wheel] = glob.glob("*.whl")
    shutil.copy(wheel, folder)
    return wheel
build_wheel = build_editable
"""
MAIN = "def main(arguments):\n    import toy_part\n    print(toy_part.__file__, *arguments)\n"
NEEDS = "toy_part>=1,<2", "toy_absent; sys_platform == 'no such system'"


def write_wheel(folder, name, code="", needs=()):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
        lines += [f"Requires-Dist: {line}" for line in needs]
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(f"{name}-1.dist-info/METADATA", "\n".join(lines))
        wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{name}-1.dist-info/RECORD", "")


def require(checkout, *needs):
    (checkout / "pyproject.toml").write_text(TOY.format(list(needs)))
    write_wheel(checkout, "toy", needs=needs)


def start(checkout, **settings):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHON"))}
    environment |= {
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": (checkout / "wheels").as_uri(),
        **settings,
    }
    line = [sys.executable, checkout / "run.py", "hello"]
    return subprocess.run(line, env=environment, capture_output=True, text=True)


def assert_started(result, checkout):
    assert result.returncode == 0, result.stderr
    assert result.stdout.startswith(str(checkout / ".venv"))
    assert result.stdout.endswith("toy_part.py hello\n")


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path.resolve() / "my checkout"
    for inner in "ui/cli", "wheels":
        (folder / inner).mkdir(parents=True)
    for package in "ui", "ui/cli":
        (folder / package / "__init__.py").touch()
    (folder / "ui/cli/main.py").write_text(MAIN)
    (folder / "run.py").write_text(RUN, "utf-8")
    write_wheel(folder / "wheels", "toy_backend", BACKEND)
    write_wheel(folder / "wheels", "toy_part")
    require(folder, *NEEDS)
    return folder


@pytest.fixture
def script(checkout):
    """The names in the checkout's run.py."""
    return runpy.run_path(str(checkout / "run.py"))


@pytest.fixture
def venv(checkout):
    """A working `.venv` that the user made. To be quick, it borrows our pip."""
    folder = checkout / ".venv"
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", folder])
    pip = Path(pytest.importorskip("pip").__file__).parent
    shutil.copytree(pip, next(folder.rglob("site-packages")) / "pip")
    (folder / "mine").touch()
    return folder


def test_it_sets_up_once_and_again_after_the_folder_has_moved(checkout):
    assert_started(start(checkout), checkout)
    assert_started(again := start(checkout), checkout)
    assert again.stderr == ""
    (checkout / ".venv/old").touch()
    moved = checkout.rename(checkout.with_name("moved"))
    assert_started(start(moved), moved)
    assert not (moved / ".venv/old").exists()


def test_a_working_venv_is_kept_until_python_changes(checkout, venv):
    assert_started(start(checkout), checkout)
    assert (venv / "mine").exists()
    (checkout / "run.py").write_text(RUN.replace("\nROOT =", "\nsys.version += ' '\nROOT ="))
    assert_started(start(checkout), checkout)
    assert not (venv / "mine").exists()


@pytest.mark.parametrize("damage", ["no python", "no pip", "unfinished"])
def test_a_half_made_venv_is_not_used(script, venv, damage):
    assert script["_venv_is_usable"]()
    if damage == "no python":
        script["PYTHON"].unlink()
    elif damage == "no pip":
        shutil.rmtree(next(venv.rglob("site-packages")))
    else:
        script["LOCATION"].write_bytes(b"")
    assert not script["_venv_is_usable"]()


@pytest.mark.parametrize("name", [".venv", ".venv/lib/essay.txt"])
def test_what_is_not_a_venv_is_left_alone(checkout, name):
    (checkout / name).parent.mkdir(parents=True, exist_ok=True)
    (checkout / name).write_text("my work")
    result = start(checkout)
    assert result.returncode == 1
    assert "is not a virtual environment" in result.stderr
    assert (checkout / name).read_text() == "my work"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_nothing_is_deleted_through_a_link(checkout, script, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    for name in "pyvenv.cfg", "kept":
        (other / name).touch()
    (venv := checkout / ".venv").symlink_to(other)
    assert "Remove the link" in start(checkout).stderr
    venv.unlink()
    shutil.copytree(other, venv)
    (venv / "lib").symlink_to(other)
    script["_remove_venv"]()
    assert not (venv / "lib").exists()
    assert sorted(path.name for path in other.iterdir()) == ["kept", "pyvenv.cfg"]


def test_a_package_with_no_wheel_is_named_and_not_built(checkout, venv):
    source = checkout / "toy_source-1"
    source.mkdir()
    (source / "pyproject.toml").write_text(TOY.format([]))
    write_wheel(source, "toy_source")
    with tarfile.open(checkout / "wheels/toy_source-1.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)
    write_wheel(checkout / "wheels", "toy_part", needs=["toy_source>=1"])
    result = start(checkout)
    assert result.returncode == 1
    said = result.stderr.replace("toy-source", "toy_source")
    assert "The package toy_source has no wheel" in said
    assert "network" not in said


@pytest.mark.parametrize(("status", "words"), [(403, "Check the network"), (404, "has no wheel")])
def test_the_network_is_blamed_only_when_the_index_fails(checkout, venv, status, words):
    class Index(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status)

    (checkout / "wheels/toy_backend-1-py3-none-any.whl").unlink()
    with http.server.HTTPServer(("127.0.0.1", 0), Index) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        result = start(checkout, PIP_NO_INDEX="0", PIP_INDEX_URL=address, no_proxy="127.0.0.1")
        server.shutdown()
    assert result.returncode == 1
    assert words in result.stderr


def test_a_python_that_has_what_applies_to_it_needs_no_venv(checkout):
    with zipfile.ZipFile(checkout / "wheels/toy_part-1-py3-none-any.whl") as wheel:
        wheel.extractall(checkout)
    assert start(checkout).stdout == f"{checkout / 'toy_part.py'} hello\n"
    assert not (checkout / ".venv").exists()


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
@pytest.mark.parametrize("machine", ["AMD64", "ARM64", "x86_64", "arm64", "aarch64"])
def test_our_requirements_mean_what_they_mean_to_pip(script, monkeypatch, system, machine):
    lines = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    requirements = {line: Requirement(line) for line in lines}
    versions = {bound.version for each in requirements.values() for bound in each.specifier}
    versions = {".".join([*version.split("."), "0", "0"][:3]) for version in versions}
    computer = {"sys_platform": system, "platform_machine": machine}
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    for line, requirement in requirements.items():
        spared = bool(requirement.marker) and not requirement.marker.evaluate(computer)
        assert script["is_met"](line, {}) == spared
        for version in versions:
            installed = {requirement.name.lower().replace("-", "_"): version}
            assert script["is_met"](line, installed) == (spared or version in requirement.specifier)


def test_an_old_python_is_told_what_is_needed(checkout, monkeypatch):
    ast.parse(RUN, feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 12))
        runpy.run_path(str(checkout / "run.py"))
