"""`python -m ui.languages.update`: bring the catalogues into line with the source."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from ui.languages.catalogue import Translation, fault, read_catalogue, write_catalogue
from ui.languages.sources import source_strings
from ui.languages.table import TRANSLATED, catalogue_path


def update(path: Path, sources: list[str]) -> list[str]:
    """Add new strings, drop obsolete ones, compile, and return what is left to do."""
    old = read_catalogue(path) if path.exists() else {}
    entries = {source: old.get(source, Translation()) for source in sources}
    faults = {source: why for source, entry in entries.items() if (why := fault(source, entry))}
    # Wrong placeholders would raise in the window. Unfinished, they give way to the English.
    entries |= {source: entries[source]._replace(finished=False) for source in faults}
    write_catalogue(path, entries)
    lrelease = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts"))
    command = [lrelease or "pyside6-lrelease", "-silent", "-nounfinished", str(path)]
    subprocess.run([*command, "-qm", str(path.with_suffix(".qm"))], check=True)
    return [f"{path.name}: {why}: {source!r}" for source, why in faults.items()]


def main() -> int:
    sources = source_strings()
    left = [line for code in TRANSLATED for line in update(catalogue_path(code), sources)]
    print(*left, f"{len(sources):,} strings; {len(left):,} translations to do.", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
