"""The pseudocode of minimax, alpha-beta and expectimax, and the lines that a step runs."""

from explorer.games.game import Game
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.games.structures.recorder import CUT, INNER, QUIESCENT, TABLE_HIT
from explorer.search.steps import CodeLine
from explorer.text import Text

COMPLETE = Text("Yes, if it reaches the end of the game")
OPTIMAL = Text("Against best play, to its depth")
MEMORY = Text("O(b·m)")
BACK_UPS = "max", "min", "chance"
"""The line of each mover."""


def listing(game: Game, settings: Settings) -> list[CodeLine]:
    """With only the kinds of node that this search can meet."""
    cuts, averages = settings.algorithm == "alphabeta", settings.algorithm == "expectimax"
    lines = [
        CodeLine("start", 0, Text("value(node, α, β):") if cuts else Text("value(node):")),
        CodeLine("leaf", 1, Text("at an end or the depth limit: return its value")),
    ]
    if settings.table and not averages:
        lines.append(CodeLine("table", 1, Text("if the table settles it: return that value")))
    if cuts:
        test = "α > β" if settings.cut == "strict" else "α ≥ β"
        lines += [
            CodeLine("child", 1, Text("for each child: x = value(child, α, β)")),
            CodeLine("max", 2, Text("at MAX: v = max(v, x), and α = max(α, v)")),
            CodeLine("min", 2, Text("at MIN: v = min(v, x), and β = min(β, v)")),
            CodeLine("cut", 2, Text("if {test}: skip the other children", test=test)),
        ]
    else:
        lines += [
            CodeLine("child", 1, Text("for each child: x = value(child)")),
            CodeLine("max", 2, Text("at MAX: v = max(v, x)")),
            CodeLine("min", 2, Text("at MIN: v = min(v, x)")),
        ]
    if averages and not (game.terms and settings.max_side is not None):
        del lines[-1]  # Only in the window can MIN be the player who searches.
    if cuts and game.has_chance:
        lines.append(CodeLine("chance", 2, Text("at chance: v = v + p · value(child, −∞, ∞)")))
    elif averages or game.has_chance:
        lines.append(CodeLine("chance", 2, Text("at chance: v = v + p · x")))
    return [*lines, CodeLine("return", 1, Text("return v"))]


def acting(record: GameRecord, step: int) -> set[str]:
    node = int(record.current[step])
    kind, parent = record.kind[node], record.parent[node]
    inner = kind in (INNER, QUIESCENT)
    if record.entered[node] == step:
        own = "start" if inner else "table" if kind == TABLE_HIT else "leaf"
        return {own} if parent < 0 else {own, "child"}
    lines = {"return"} if inner else set()
    if parent >= 0:
        lines.add(BACK_UPS[record.mover[parent]])
    newest = record.shown(step) - 1
    return lines | (
        {"cut"} if record.kind[newest] == CUT and record.entered[newest] == step else set()
    )
