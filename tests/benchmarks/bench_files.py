"""Opening and saving large files: against NetworkX, and ten times the file against the file."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

import explorer
from explorer.formats.saving import save
from tests.benchmarks.harness import Row, timed

ROOT = Path(__file__).resolve().parents[2]
GROWTH = 15
"""The most time that ten times the file may take, since large tables outgrow the caches."""
OPEN = """
import sys, time, psutil, explorer
explorer.load(sys.argv[1])
print(psutil.Process().memory_info().rss, flush=True)
began = time.process_time()
explorer.load(sys.argv[2])
print(time.process_time() - began)
"""


def write_lattice(path, edges):
    """Edges between neighbours on a square lattice, as an edge list or as DIMACS."""
    side = round((edges / 2) ** 0.5)
    tails = np.arange(edges) // 2 + 1
    heads = tails + np.where(np.arange(edges) % 2, side, 1)
    rows = np.column_stack([tails, heads, np.random.default_rng(1).integers(1, 9999, edges)])
    dimacs = path.suffix == ".gr"
    with path.open("w") as file:
        file.write(f"p sp {heads.max()} {edges}\n" if dimacs else "from,to,cost\n")
        for part in np.array_split(rows, 50):
            line = "a %d %d %d\n" if dimacs else "n%d,n%d,%d\n"
            file.write(line * len(part) % tuple(part.ravel().tolist()))
    return path


def cost_of_opening(path, tiny):
    """Seconds and peak megabytes, in a process that has opened a tiny file to import the reader."""
    command = [sys.executable, "-c", OPEN, tiny, path]
    with psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
        before = most = int(child.stdout.readline())
        # From outside, since a thread would miss a peak while the reader held the GIL.
        while child.poll() is None:
            most = max(most, child.memory_info().rss)
            time.sleep(0.001)
        return float(child.stdout.read()), (most - before) / 1e6


def growth(name, tiny, small, large):
    seconds, peak = cost_of_opening(small, tiny)
    more_seconds, more_peak = cost_of_opening(large, tiny)
    note = (
        f"{more_peak:.0f} MB; a tenth of the file: "
        f"time × {more_seconds / seconds:.1f}, memory × {more_peak / peak:.1f}"
    )
    return Row(name, more_seconds, limit=GROWTH * seconds, note=note)


def document(name, problem, path):
    seconds, _ = timed(lambda: save(problem, path), 1)
    yield Row(f"Save {name} as a document", seconds, note=f"{path.stat().st_size / 1e6:.1f} MB")
    yield Row(f"Open {name} as a document", timed(lambda: explorer.load(path), 1)[0])


def against(name, path, peer, read):
    ours, theirs = timed(lambda: explorer.load(path), 2)[0], timed(lambda: read(path), 1)[0]
    return Row(name, ours, peer, theirs)


def measure():
    import networkx
    import pydot

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, ending in ("an edge list", "csv"), ("DIMACS", "gr"):
            tiny = write_lattice(folder / f"tiny.{ending}", 500)
            small = write_lattice(folder / f"small.{ending}", 500_000)
            large = write_lattice(folder / f"large.{ending}", 5_000_000)
            yield growth(f"Open {title} of 5 million edges", tiny, small, large)
        yield from document("5 million edges", explorer.load(large), folder / "graph.json")

        cells = (np.random.default_rng(1).random((4096, 4096)) > 0.2).astype(np.uint8)
        cells[0, :2] = 1
        for side in 9, 1295, 4096:
            save(grid := explorer.Grid(cells[:side, :side], (0, 0), (1, 0)), folder / f"{side}.map")
        yield growth("Open a map of 4096²", *(folder / f"{side}.map" for side in (9, 1295, 4096)))
        yield from document("4096² cells", grid, folder / "grid.json")

        def read_list(path):
            return networkx.read_weighted_edgelist(path, comments="from", delimiter=",")

        yield against("Open 500,000 edges of CSV", folder / "small.csv", "NetworkX", read_list)
        for edges, path in (50_000, folder / "a.graphml"), (1_000, folder / "a.dot"):
            save(explorer.load(write_lattice(folder / "a.csv", edges)), path)
        yield against(
            "Open 50,000 edges of GraphML", folder / "a.graphml", "NetworkX", networkx.read_graphml
        )
        yield against("Open 1,000 edges of DOT", path, "pydot", pydot.graph_from_dot_file)
