"""Makes the manual's pictures from the real window: python3 docs/pictures.py"""

import os
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "pictures"


def go(window, example, step, *panels, **settings):
    window.files.open(example, **settings)
    for panel in panels:
        window.workspace.sidebar.show_panel(panel)
    window.workspace.settle()
    window.workspace.timeline.go(step)
    return window.workspace


def pictures(window):
    """Set the window up for each picture, and yield its name."""
    from explorer.analysis.comparison import classic_four
    from ui.toolkit.appearance import appearance
    from ui.toolkit.theme import DARK, LIGHT

    go(window, "detour", 14, "tree")
    yield "grid"
    go(window, "serpentine", 400).session.set_searches(classic_four(None), 2)
    window.workspace.sidebar.show_panel("comparison")
    window.workspace.sidebar.show_panel("plot")
    window.workspace.timeline.to_end()
    yield "compare"
    go(window, "serpentine", 400, "verdict", "f-plot", weight=3.0)
    yield "verdict"
    go(window, "textbook-puzzle", 5, "tree")
    yield "puzzle"
    go(window, "romania", 4, "pseudocode")
    yield "graph"
    panel = go(window, "exam", 2, "practice").view("practice")
    panel.begin.click()
    panel.quiz.node.setCurrentIndex(0)
    panel.quiz.check.click()
    yield "practice"
    panel.begin.click()
    go(window, "tree", 24)
    yield "game-tree"
    go(window, "battleship", 18)
    yield "battleship"
    appearance().set_theme(DARK)
    go(window, "terrain", 330, "tree", "plot")
    yield "dark"
    appearance().set_theme(LIGHT)


def main():
    sys.path.insert(0, str(FOLDER.parents[1]))
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PIL import ImageQt
    from PySide6.QtTest import QTest

    from ui.shell.window import Window
    from ui.toolkit.application import application

    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["SEARCH_EXPLORER_STATE"]:
        application()
        window = Window()
        window.files.may_replace = lambda domain: True
        window.resize(1366, 768)
        window.show()
        for name in pictures(window):
            for _ in range(4):
                window.workspace.settle()
                QTest.qWait(150)
            image = ImageQt.fromqimage(window.grab().toImage()).convert("RGB")
            image.save(FOLDER / f"{name}.png", optimize=True)
        window.close_guards.clear()
        window.close()


if __name__ == "__main__":
    main()
