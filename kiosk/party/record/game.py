"""A party game as it is stored: its record, and how its table is run."""

from dataclasses import dataclass, field

from kiosk.engine.game import Game
from kiosk.party.record.rulebook import RULEBOOK
from kiosk.party.record.score import Score
from kiosk.party.rules import Move, State
from kiosk.party.settings import Settings, Stations


@dataclass(frozen=True)
class PartySetup:
    """A new field needs a default, so that games stored by an earlier release still load."""

    settings: Settings
    secret_votes: bool  # fixed at the start, so that a secret ballot can't be shown later on
    hard_of_hearing: tuple[int, ...]
    stations: Stations
    leaving: tuple[int, ...]
    said_as: tuple[str, ...] = ()
    needs_time: tuple[int, ...] = ()
    chairs: tuple[int, ...] = ()  # where each seat's player sits now, if any have swapped
    score: Score = field(default_factory=Score)  # before this game
    phones: tuple[str, ...] = ()  # each seat's, or ""
    talk: tuple[int, float] | None = None  # as the table went home: moves made, and seconds left


class PartyGame(Game[State, Move, PartySetup]):
    rulebook = RULEBOOK
    setup_type = PartySetup

    @property
    def score(self) -> Score:
        """The evening's, with this game in it."""
        return self.setup.score.after(self.record, self.setup.leaving)
