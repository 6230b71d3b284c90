"""Formats that people bring and that are not read, so that the refusal can name them."""

import re
from pathlib import Path

from explorer.errors import InputError
from explorer.text import Text

FORMATS = (
    ("draw.io", ".drawio .dio", r"<mxfile\b|<mxGraphModel\b"),
    ("Tiled", ".tmx .tmj .tsx", r'<map\b[^>]*\btilewidth|"tiledversion"|"tilewidth"\s*:'),
    ("Mermaid", ".mmd .mermaid", r"^\s*(?:graph|flowchart) +(?:TD|TB|LR|RL|BT)\b[^{]*\Z"),
    ("PlantUML", ".puml", r"^@startuml"),
    ("Matrix Market", ".mtx", r"\A%%MatrixMarket"),
    ("TSPLIB", ".tsp .atsp", r"^(?:NODE_COORD_SECTION|EDGE_WEIGHT_SECTION)"),
    ("LEDA", ".gw .lgr", r"^LEDA\.GRAPH"),
    ("Trivial Graph Format", ".tgf", ""),
    ("OpenStreetMap", ".osm .pbf", r"<osm\b"),
    ("GeoJSON", ".geojson", r'"type"\s*:\s*"FeatureCollection"'),
    ("Shapefile", ".shp", ""),
    ("Jupyter", ".ipynb", r'"nbformat"\s*:|"cell_type"\s*:'),
    ("NumPy", ".npy .npz", r"\A\x93NUMPY"),
    ("Python pickle", ".pkl .pickle .gpickle", ""),
    ("MATLAB", ".mat", ""),
    ("Excel 97", ".xls", ""),
    ("Numbers", ".numbers", ""),
    ("Word", ".doc .docx .odt .rtf", r"\A\{\\rtf"),
    ("PowerPoint", ".ppt .pptx .odp", ""),
    ("Visio", ".vsd .vsdx", ""),
    ("Gephi project", ".gephi", ""),
    ("PDF", ".pdf", r"\A%PDF-"),
    ("SVG", ".svg", r"<svg\b"),
    ("HTML", ".html .htm", r"<html\b"),
    ("LaTeX", ".tex .tikz", r"^\s*\\(?:documentclass|begin\{tikzpicture)"),
    ("ZIP", ".zip", ""),
    ("gzip", ".gz", r"\A\x1f\x8b"),
)
"""Each with its endings, and a pattern by which it is known under another."""


def check_ending(path: Path) -> None:
    for name, endings, _ in FORMATS:
        if path.name.lower().endswith(tuple(endings.split())):
            raise _unsupported(name)


def check_contents(head: str) -> None:
    for name, _, sign in FORMATS:
        if sign and re.search(sign, head, re.M):
            raise _unsupported(name)


def _unsupported(name: str) -> InputError:
    return InputError(
        Text(
            "This is a file of {format}, which is not supported. "
            "A graph can be saved as CSV or GraphML, and a grid as CSV or text.",
            format=name,
        )
    )
