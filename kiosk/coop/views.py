"""What the co-op game shows. Until it is over, none of it holds a hidden card or a deck's order."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from kiosk.coop.pieces import Area, Face, Phase, Room, Sky, Way
from kiosk.coop.text import help
from kiosk.engine.emblems import Shape
from kiosk.engine.views import RecapPage, Topic, View

ROLL_SECONDS = 1.0  # for dice to come to rest
HINT, BOOK = "hint", "book"  # the names of the keys that ask for these
ABOUT = "about {room}"  # and of a room on the map, while nobody is being placed


class CoopAct(Enum):
    UNDO = auto()
    REDO = auto()
    AGAIN = auto()
    SHARE_OUT = auto()


class KeyArea(Enum):
    """Where on the screen a key goes."""

    PANEL = auto()
    MAP = auto()
    CREW = auto()  # on the card of the character in `slot`
    DOG = auto()  # likewise, for the companion's dogs
    SUPPLY = auto()  # and for what it counts
    ROW = auto()  # along the bottom, in place of the crew's cards


@dataclass(frozen=True)
class Key:
    """Something to touch. The touch is `OnKey`, with this `name`."""

    name: str
    label: str
    detail: str = ""
    warning: str = ""
    is_next: bool = False  # highlighted, as the thing to do next
    place: KeyArea = KeyArea.PANEL
    slot: int = 0
    is_ticked: bool = False


@dataclass(frozen=True)
class Die:
    face: Face | Sky | None  # None before the first roll
    is_rolling: bool = False  # animated, until it lands on that face
    note: str = ""
    is_cancelled: bool = False


@dataclass(frozen=True)
class Figure:
    """A character, as they are drawn."""

    who: int
    name: str
    initial: str
    has_a_portrait: bool  # the companion's stand for the owner's pieces, and have none
    tested_in: int = 0  # the round of their last clean test
    is_stale: bool = False  # they have been alone with a dog since
    is_alien: bool | None = None  # None until the players know

    @property
    def without_tests(self) -> "Figure":
        return replace(self, tested_in=0, is_stale=False)


@dataclass(frozen=True)
class CrewCard:
    """A character's place along the bottom of the main screen."""

    figure: Figure
    subtitle: str
    holds: str
    is_active: bool  # not turned, nor lying down
    clues: int = 0  # that point at them, while they are untested
    met_a_dog: bool = False  # since their last test


@dataclass(frozen=True)
class Track:
    """The suspicion track. Its numbers are spaces on it, except `strength`."""

    end: int
    threat: int
    cubes: tuple[tuple[int, int], ...]  # each character, and their space
    green: int
    yellow: int
    strength: int | None  # None until the Alien is exposed
    figures: tuple[Figure, ...]  # all of them, from character 1


class RoomLook(NamedTuple):
    room: Room
    name: str
    picture: Shape


class Pip(Enum):
    FUEL = auto()
    DAMAGE = auto()
    CARD = auto()
    TIN = auto()
    MEAL = auto()
    BLOOD = auto()
    STEP = auto()  # of the rescue's flight
    DOG = auto()
    DIE = auto()


class Gauge(NamedTuple):
    """A row of pips."""

    pip: Pip | Sky
    filled: int
    most: int = 0  # if it is given, the rest are drawn hollow


@dataclass(frozen=True)
class Tile:
    """A room on the map."""

    look: RoomLook
    gauges: tuple[Gauge, ...]
    crew: tuple[tuple[int, bool], ...]  # each character, and whether they stand
    were_here: tuple[int, ...]  # last round, and have not been placed yet
    has_dog: bool
    strike: int  # the Strength that the Alien has put here, while it strikes
    has_failed: bool
    is_in_danger: bool


@dataclass(frozen=True)
class BesideTheBoard:
    phases: tuple[Phase, ...]  # those that are being played
    instructions: tuple[str, ...]  # what to do on the board
    dogs: tuple[str, ...]  # where each is
    counts: tuple[tuple[str, int], ...]  # each supply that it keeps, and how much there is
    strikes: tuple[tuple[str, int], ...] = ()  # each room that the Alien is in, and its Strength


class Board(View):
    pausable = True
    varies_by = ("beside", "asking", "is_a_hard_choice", "is_hinted")

    moves: int  # how many have been played
    path: tuple[str, ...]  # the keys touched so far, toward a move
    round: int
    phase: Phase
    step: str
    track: Track
    status: tuple[str, ...]  # along the foot
    tiles: tuple[Tile, ...]  # none for the companion
    beside: BesideTheBoard | None  # the companion has this, in place of a map
    cards: tuple[CrewCard, ...]
    actor: int  # the character with the dice, or 0
    title: str
    prompt: str
    dice: tuple[Die, ...]
    keys: tuple[Key, ...]
    notes: tuple[str, ...]
    can_undo: bool
    can_redo: bool = False
    can_hint: bool = False
    goes_on: bool = False  # by itself, since there is no choice
    slime: Area | None = None  # where last night's clue was found
    hint: str = ""  # the reason for the lit keys, once it is asked for

    @property
    def about(self) -> Topic:
        return (help.PHASES if self.tiles else help.COMPANION)[self.phase]

    @property
    def scene(self) -> object:
        return Board, self.moves, self.path

    @property
    def is_hinted(self) -> bool:
        return bool(self.hint)

    @property
    def is_a_head_count(self) -> bool:
        return self.step == "count"

    @property
    def rolls_by_the_cards(self) -> bool:
        """Whether it is time to roll, and the keys for that are on the crew, as in the dark."""
        has_a_roll_key = any(key.name == "chance" for key in self.keys)
        return self.step == "next_roll" and not (self.path or has_a_roll_key)

    @property
    def is_a_hard_choice(self) -> bool:
        """Whether there are too many things to do with these dice, or too grave, for one row."""
        row = [key for key in self.keys if key.place is KeyArea.ROW]
        most = 2 if any(key.warning for key in row) else 3
        return bool(self.dice) and len(row) > most and "by hand" not in self.path

    @property
    def asking(self) -> str:
        """Names the question: its step, the key that led to it, and where its own keys are."""
        areas = {key.place for key in self.keys} & {KeyArea.ROW, KeyArea.MAP}
        touched = self.path[0].split()[:1] if self.path else []
        return " ".join([self.step, *touched, *sorted(a.name for a in areas)]) if self.keys else ""


class Stage(Enum):
    TEST = auto()
    STRIKE = auto()
    TURNING = auto()
    CLUE = auto()
    ESCAPE = auto()


class Mood(Enum):
    TENSE = auto()
    GOOD = auto()
    BAD = auto()


class Scene(View):
    """One step of a test, a strike, a turning, a clue or an escape."""

    varies_by = ("stage", "mood", "hisses")

    stage: Stage
    mood: Mood
    headline: str
    figures: tuple[Figure, ...]
    notes: tuple[str, ...] = ()
    strength: int = 0  # of a strike
    area: Area | None = None  # of a clue
    waits: bool = False  # for a touch. Otherwise the box goes on by itself.
    can_undo: bool = False
    hisses: bool = False  # the wire has touched the blood
    way: Way | None = None  # of an escape

    @property
    def about(self) -> Topic:
        if self.stage is Stage.CLUE:
            return help.CLUE
        if self.stage is Stage.TEST:
            return help.FOUND if self.mood is Mood.BAD else help.PHASES[Phase.TESTS]
        return help.PHASES[Phase.ALIEN] if self.stage is Stage.STRIKE else help.ALARM

    @property
    def scene(self) -> object:
        return Scene, self.headline, self.waits


class Entry(NamedTuple):
    heading: str
    text: str
    picture: RoomLook | Figure | None = None
    facts: str = ""  # how it stands now


class Book(View):
    """What the players can look up during a game. A touch on a tab is `OnKey`."""

    topic = help.BOOK
    varies_by = ("tab",)

    tab: str  # empty for a single room
    tabs: tuple[str, ...]
    entries: tuple[Entry, ...] = ()
    log: tuple[tuple[int, str], ...] = ()  # each line with its round, the latest first
    clues: tuple[tuple[int, Area, tuple[int, ...]], ...] = ()  # round, place, and whom it points at
    crew: tuple[CrewCard, ...] = ()  # for the table of clues
    note: str = ""

    @property
    def scene(self) -> object:
        return Book, self.tab


class Roster(View):
    """The crew, before a game. In the companion, a touch on one is `OnItem`, with their number."""

    topic = help.ROSTER
    varies_by = ("is_companion",)

    figures: tuple[Figure, ...]
    owners: tuple[str, ...]  # none, if one player has them all
    details: tuple[str, ...]
    hint: str
    is_companion: bool


class Checklist(View):
    """The board's set-up. A touch on an item is `OnItem`."""

    topic = help.SET_UP

    items: tuple[tuple[str, str], ...]  # each a heading, and what to do
    ticked: frozenset[int] = frozenset()


@dataclass(frozen=True)
class RoleCard:
    figure: Figure
    fate: str


class Outcome(View):
    topic = help.PHASES[Phase.OVER]
    varies_by = ("by_snow_cat",)

    humans_won: bool
    reason: str
    round: int
    cards: tuple[RoleCard, ...]
    can_undo: bool
    by_snow_cat: bool = False


class Stepper(View):
    """Corrects one counter, with a minus key and a plus key."""

    topic = help.PAUSE

    label: str
    value: int
    least: int
    most: int


class Tray(View):
    topic = help.TRAY
    varies_by = ("mode", "selected", "meaning")

    mode: str
    modes: tuple[str, ...]
    dice: tuple[Die, ...]
    selected: int | None
    can_select: bool
    meaning: str
    hint: str
    keys: tuple[Key, ...]
    earlier: tuple[tuple[Die, ...], ...]  # the latest first
    is_rolling: bool = False

    @property
    def scene(self) -> object:
        # So that a touch while the dice tumble does not roll again, nor a caption outlast its tab.
        return Tray, self.mode, self.is_rolling


class Lesson(View):
    topic = help.LESSON
    varies_by = ("page",)

    headline: str
    track: Track | None
    dice: tuple[Die, ...]
    places: tuple[RoomLook, ...]
    figures: tuple[Figure, ...] = ()
    areas: tuple[Area, ...] = ()
    page: int = 1
    pages: int = 1


class Logbook(RecapPage):
    """A page of the recap."""

    varies_by = ("eyebrow",)

    track: Track
    eyebrow: str  # the small heading above the headline
    headline: str
    notes: tuple[str, ...]
    marked: tuple[int, ...] = ()  # characters to draw as Aliens; if none, those who have turned
    lit: tuple[int, ...] = ()  # characters to highlight
