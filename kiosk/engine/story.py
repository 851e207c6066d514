"""A finished game's story, as each game gives it to be drawn as one picture."""

from dataclasses import dataclass
from typing import NamedTuple


class Lane(NamedTuple):
    """One player's line through the game. Its times are columns, from 1."""

    name: str
    emblem: int
    turned: int | None = None  # 0 is from the start
    cleared: tuple[int, ...] = ()  # by a test
    out: int | None = None


class Passage(NamedTuple):
    heading: str
    text: str
    detail: str = ""  # fainter, under the text


class Section(NamedTuple):
    title: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Story:
    title: str
    detail: str
    humans_won: bool
    unit: str  # what a column is, such as a day
    columns: int
    lanes: tuple[Lane, ...]
    sections: tuple[Section, ...]
