import json

import pytest

from explorer.api import load
from explorer.domains.slide import Slide
from explorer.scene import Document, Scene

NAME, CONTROL = "</script><b>", "a\x1b\x01_x0041_"


@pytest.fixture
def odd_graph(tmp_path):
    """Its nodes have names that a careless format would take for markup."""
    nodes = [{"id": name} for name in ("S", NAME, "G")]
    edges = [("S", NAME, 1), (NAME, "G", 1), ("S", "G", 5)]
    links = [{"source": a, "target": b, "weight": cost} for a, b, cost in edges]
    (tmp_path / "odd.json").write_text(json.dumps({"nodes": nodes, "links": links}))
    return load(tmp_path / "odd.json", start="S", goal="G")


@pytest.fixture
def lesson(odd_graph):
    scene = Scene(
        odd_graph,
        view={"panels": "verdict"},
        title=NAME,
        note=f"Guess {NAME} in $b^{{d/2}}$\n\n---\n\nThe **answer**",
        beats=(1, 3),
        speaker_note="Only for me",
    )
    text = Scene(Slide("- one\n- ![two](https://example.invalid/a.png)"), title=CONTROL)
    return Document((scene, text), NAME)
