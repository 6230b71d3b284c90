import subprocess
import sys

from tests.formats.documents.test_documents import SAMPLES


def render(path, *options):
    command = "from ui.cli.main import main; main()"
    arguments = "render", SAMPLES / "version-2.json", "-o", path, *options
    return subprocess.run([sys.executable, "-c", command, *arguments], capture_output=True)


def test_render_draws_a_chosen_scene_and_only_its_public_note(tmp_path):
    path = tmp_path / "a.svg"
    assert render(path, "--scene", "6").returncode == 0 and "Questions?" in path.read_text("utf-8")
    assert render(path, "--note").returncode == 0
    drawn = path.read_text("utf-8")
    assert "takes the least" in drawn and "$" not in drawn and "Ask" not in drawn
    assert b"1 to 7" in render(path, "--scene", "8").stderr
