import explorer
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.saving import save
from explorer.scene import Document


def test_a_trace_is_shown_compared_and_kept(window, tmp_path):
    save(run := explorer.solve("exam", algorithm="dfs"), path := tmp_path / "mine.trace.json")
    window.files.open(path)
    workspace = window.workspace
    workspace.settle()
    session = workspace.session
    assert workspace.algorithm.currentText() == "mine.trace" and session.run.path == run.path
    workspace.compare.trigger()
    for panel in list(workspace.sidebar.panels):
        workspace.sidebar.show_panel(panel.name)
        workspace.settle()
        workspace.timeline.to_end()
        window.grab()
    session.compare(False)
    session.change(algorithm="bfs")
    kept = decode_document(b"".join(encode_document(Document((workspace.scene(),)))))
    assert explorer.solve(kept.main_scene.subject, algorithm="mine.trace").path == run.path
