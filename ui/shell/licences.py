"""The licences of all that is installed with the program, from the packages' own metadata."""

import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from explorer.folders import RESOURCES
from ui.text import tr

PROJECT = "search-explorer"
ARTWORK = {
    "Font Awesome Free 6.7.2, © Fonticons, Inc.": "CC-BY-4.0",
    "Material Design Icons 6.9.96, Pictogrammers": "Apache-2.0",
    "CET (pyqtgraph)": "CC-BY-4.0",
    "viridis, magma, plasma, inferno, cividis (pyqtgraph)": "CC0-1.0",
}
"""Our icons, and colour maps in a package whose metadata gives only the licence of its code."""
LONGEST_NAME = 80
"""A `License` field that is longer holds the licence's text."""


def package_licences() -> list[tuple[str, str]]:
    """The name and version of each package, with its licence."""
    found: dict[str, metadata.Distribution] = {}
    waiting = [(Requirement(line), "") for line in _our_requirements()]
    seen = set()
    while waiting:
        requirement, extra = waiting.pop()
        if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
            continue
        name = canonicalize_name(requirement.name)
        package = next(iter(metadata.distributions(name=name)), None)
        if package and requirement not in seen:
            seen.add(requirement)
            found[name] = package
            extras = "", *requirement.extras
            waiting += [(Requirement(line), e) for line in package.requires or () for e in extras]
    packages = (found[name] for name in sorted(found))
    return [(f"{each.name} {each.version}", licence_of(each.metadata)) for each in packages]


def licence_of(package: metadata.PackageMetadata) -> str:
    """Packages say it in one of three fields. The most exact comes first."""
    for field in "License-Expression", "License":
        for name in package.get_all(field, []):
            if 0 < len(name) <= LONGEST_NAME:
                return str(name)
    classifiers = (line.split(" :: ") for line in package.get_all("Classifier", []))
    names = [parts[-1] for parts in classifiers if parts[0] == "License"]
    return ", ".join(names) or tr("See its own files")


def _our_requirements() -> list[str]:
    # A checkout can run without having been installed, and then it has no metadata.
    file = RESOURCES.parent / "pyproject.toml"
    project = tomllib.loads(file.read_text("utf-8")).get("project", {}) if file.is_file() else {}
    lines = (
        project["dependencies"] if project.get("name") == PROJECT else metadata.requires(PROJECT)
    )
    return list(lines or ())
