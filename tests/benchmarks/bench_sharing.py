"""Web pages and slides: the time to make them, their size, and a step in the browser."""

import tempfile
from pathlib import Path

import explorer
from explorer.formats.lessons import LESSONS
from tests.benchmarks.harness import Row, timed
from tests.ui.features.sharing.browser import DESKTOP, PHONE, chromium

MEGABYTE = 1_000_000
STEPS = """
player.scene.frames.map((frame, index) => {
  const began = performance.now();
  player.seek(index);
  // A canvas puts its drawing off. Copying one pixel makes it draw.
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  for (const canvas of document.querySelectorAll("canvas")) probe.drawImage(canvas, 0, 0);
  probe.getImageData(0, 0, 1, 1);
  return (performance.now() - began) / 1000;
}).sort((a, b) => a - b)
"""


def exported(source, path, repeats=1):
    seconds, _ = timed(lambda: explorer.render(source, path), repeats)
    size = path.stat().st_size
    assert path.suffix != ".html" or size < MEGABYTE, f"{source} takes {size:,} bytes"
    return seconds, size


def measure():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        page = Path(name, "serpentine.html")
        seconds, size = exported("serpentine", page, repeats=2)
        yield Row("Serpentine as a web page", seconds, limit=5, note=f"{size // 1000} kB")
        with chromium(Path(name, "profile")) as browser:
            for screen, sides in ("desktop", DESKTOP), ("phone", PHONE):
                browser.open(page, sides)
                steps = browser.run(STEPS)
                note = f"the median; the slowest is {1000 * steps[-1]:.0f} ms"
                title = f"A step of that page, at a {screen}'s size"
                yield Row(title, steps[len(steps) // 2], limit=0.016, note=note)
        pages = {lesson: exported(lesson, Path(name, "lesson.html")) for lesson in LESSONS}
        largest = max(pages, key=lambda lesson: pages[lesson][1])
        note = f"the largest is {largest}, {pages[largest][1] // 1000} kB"
        yield Row("The slowest lesson as a web page", max(pages.values())[0], note=note)
        for ending in ".pptx", ".pdf":
            seconds, size = exported("road-to-bucharest", Path(name, "slides" + ending))
            yield Row(f"The road to Bucharest as {ending}", seconds, note=f"{size // 1000} kB")
