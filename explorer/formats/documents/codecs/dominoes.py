"""Dominoes in a document: the players, and each round's deal and moves, such as "left 6-3"."""

from typing import Annotated

import msgspec

from explorer.errors import InputError
from explorer.games.hidden.dominoes.game import Round, Series
from explorer.games.hidden.dominoes.view import TILES, Action, DominoMove, Tile
from explorer.games.hidden.levels import Player
from explorer.text import Text


class StoredRound(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    hands: tuple[str, str]
    boneyard: str
    """In the order of drawing."""
    seed: int = 0
    moves: tuple[str, ...] = ()


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    players: tuple[Player, Player]
    rounds: Annotated[tuple[StoredRound, ...], msgspec.Meta(max_length=10_000)]


def store(series: Series) -> Stored:
    return Stored(series.current.players, tuple(map(_store_round, series.rounds)))


def restore(stored: Stored) -> Series:
    return Series(tuple(_restore_round(stored.players, kept) for kept in stored.rounds))


def _store_round(game: Round) -> StoredRound:
    words = [_word(tile) for tile in game.tiles]
    return StoredRound(
        hands=(" ".join(words[-14:-7]), " ".join(words[-7:])),
        boneyard=" ".join(reversed(words[:-14])),
        seed=game.seed,
        moves=tuple(f"{m.action} {_word(m.tile)}" if m.tile else m.action for m in game.moves),
    )


def _restore_round(players: tuple[Player, Player], kept: StoredRound) -> Round:
    first, second = (hand.split() for hand in kept.hands)
    if not len(first) == len(second) == 7:
        raise InputError(Text("Each hand must be dealt seven tiles."))
    tiles = map(_tile, [*reversed(kept.boneyard.split()), *first, *second])
    return Round(players, tuple(tiles), kept.seed, tuple(map(_move, kept.moves)))


def _word(tile: Tile) -> str:
    return f"{tile.high}-{tile.low}"


def _tile(word: str) -> Tile:
    for tile in TILES:
        if _word(tile) in (word, word[::-1]):
            return tile
    raise InputError(Text("“{word}” is not a tile, such as 6-3.", word=word))


def _move(words: str) -> DominoMove:
    action, _, tile = words.partition(" ")
    if action not in tuple(Action):
        raise InputError(
            Text("“{words}” is not a move, such as left 6-3, draw or pass.", words=words)
        )
    return DominoMove(Action(action), _tile(tile) if tile else None)
