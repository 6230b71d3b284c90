"""python -m tests.benchmarks [TOPIC ...] [--json FILE]

Each topic runs in a process of its own, so that none inherits another's memory or threads.
"""

import argparse
import dataclasses
import faulthandler
import importlib
import json
import multiprocessing
import os
import platform
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TOPICS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))
SLOW = ["strength"]


def show(seconds):
    return f"{seconds:,.2f} s" if seconds >= 1 else f"{seconds * 1000:,.3g} ms"


def line(row):
    peer = f"{row.peer}: {show(row.peer_seconds)}, {row.ratio:,.3g}×" if row.ratio else ""
    goal = f"{row.target:.3g}×" if row.target else show(row.limit) if row.limit else ""
    verdict = {True: f"{goal}: met", False: f"{goal}: MISSED", None: ""}[row.met]
    return f"| {row.name} | {show(row.seconds)} | {peer} | {verdict} | {row.note} |"


def run(topic):
    faulthandler.enable()
    print(
        f"\n## {topic}\n\n| What | Time | Peer | Goal | Note |\n|---|---|---|---|---|", flush=True
    )
    rows = []
    for row in importlib.import_module(f"tests.benchmarks.bench_{topic}").measure():
        print(line(row), flush=True)
        rows.append({"topic": topic, **dataclasses.asdict(row), "ratio": row.ratio, "met": row.met})
    return rows


def main():
    parser = argparse.ArgumentParser(description="Time the product beside its peers.")
    parser.add_argument("topics", nargs="*", help=f"Of: {', '.join(TOPICS)}. All but {SLOW[0]}.")
    parser.add_argument("--json", type=Path, help="Write the rows to this file too.")
    arguments = parser.parse_args()
    if unknown := set(arguments.topics) - set(TOPICS):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    machine = f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(machine)
    # A spawned process cannot find functions in a package's __main__ by that name.
    module, rows = importlib.import_module("tests.benchmarks.__main__"), []
    for topic in arguments.topics or [topic for topic in TOPICS if topic not in SLOW]:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            rows += pool.submit(module.run, topic).result()
    if arguments.json:
        arguments.json.write_text(json.dumps({"machine": machine, "rows": rows}, indent=1))


if __name__ == "__main__":
    main()
