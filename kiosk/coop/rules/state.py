"""The state of a co-op game, with the small updates that the rules are built from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from kiosk.coop.pieces import (
    DEPOT,
    ROOMS,
    WEAPONS,
    Ability,
    Area,
    Contagion,
    Item,
    Phase,
    Room,
    Side,
    Sky,
    Thing,
    Token,
    Way,
)
from kiosk.coop.rules.dice import Hand
from kiosk.coop.rules.numbers import Numbers

# Of the rules. A record keeps the one that it was played by: see editions/.
EDITION = 3


class IllegalMove(ValueError):
    pass


class Step(StrEnum):
    """What the game is waiting for."""

    DEAL = "deal"
    WEATHER = "weather"
    FORECAST = "forecast"
    PLACE = "place"
    KENNEL = "kennel"
    STRIKE = "strike"
    COUNT = "count"
    DEFEND = "defend"
    TURN = "turn"
    NEXT_ROLL = "next_roll"
    DARK_ROLL = "dark_roll"
    ASSIGN = "assign"
    RESOLVE = "resolve"
    KEEP = "keep"
    LEISURE = "leisure"
    BOARD = "board"
    ESCAPE_ROLL = "escape_roll"
    TESTS = "tests"
    TRACE = "trace"
    DOG = "dog"
    CHECKLIST = "checklist"
    ROLE_CARDS = "role_cards"


class Count(StrEnum):
    """The counters, other than those on the suspicion track."""

    BOILER_FUEL = "boiler_fuel"
    BOILER_DAMAGE = "boiler_damage"
    GENERATOR_FUEL = "generator_fuel"
    GENERATOR_DAMAGE = "generator_damage"
    HELICOPTER_FUEL = "helicopter_fuel"
    HELICOPTER_DAMAGE = "helicopter_damage"
    SNOW_CAT_FUEL = "snow_cat_fuel"
    SNOW_CAT_DAMAGE = "snow_cat_damage"
    RADIO_DAMAGE = "radio_damage"
    WAREHOUSE_FUEL = "warehouse_fuel"
    OUTSIDE_FUEL = "outside_fuel"
    PANTRY = "pantry"
    COOKED = "cooked"
    BLOOD = "blood"
    CHARGES = "charges"
    FREEZING = "freezing"
    RESCUE_STEPS = "rescue_steps"
    RESCUE_FUEL = "rescue_fuel"


class Spent(Enum):
    """What has been used up. The tests add it to what is left, to check that nothing is lost."""

    FUEL = auto()
    FOOD = auto()
    TOKENS = auto()
    FUEL_CARDS = auto()  # those that became fuel


class Event(Enum):
    ROUND = auto()
    WEATHER = auto()
    FORECAST = auto()
    FORECAST_LOST = auto()
    PREPARED = auto()
    BURNED = auto()
    OUT_OF_FUEL = auto()
    DARK = auto()
    LIGHT = auto()
    COLD = auto()
    WARM = auto()
    FREEZING = auto()
    RESCUE_NEARER = auto()
    RESCUE_HERE = auto()
    RESCUE_GONE = auto()
    MET = auto()
    ALONE_WITH_DOG = auto()
    CONTAGION = auto()
    STALE = auto()
    INFECTED = auto()  # only ever told in the recap
    UNMASKED = auto()  # likewise
    KENNELLED = auto()
    STRIKE = auto()  # a card is drawn
    ATTACK = auto()  # and, in the full game, resolved
    FORCE = auto()  # of those who meet it, with the weapons that count
    WOUNDED = auto()
    DOG_TAKEN = auto()
    DRIVEN_OFF = auto()
    PINNED = auto()
    HELD_OFF = auto()
    ROLLED = auto()
    PAID = auto()
    SABOTAGE = auto()
    SABOTAGE_ON_THE_BOARD = auto()
    THREAT_ADVANCES = auto()
    THREAT_RETREATS = auto()
    THREAT_HELD = auto()  # it has advanced by the one step that a hot meal sent it back
    TURNED = auto()
    GEAR_LOST = auto()
    STRENGTH = auto()
    IDLE = auto()
    ACTS = auto()
    REPAIRED = auto()
    FUELLED = auto()
    COOKED = auto()
    BLOOD = auto()
    FOUND = auto()
    SOS = auto()
    REFILLED = auto()
    GAVE = auto()
    HUMAN = auto()
    NOT_HUMAN = auto()
    ATE_COOKED = auto()
    ATE_RAW = auto()
    HUNGRY = auto()
    TEMPERS_FRAY = auto()
    TRACE = auto()
    DOGS = auto()
    DOGS_FREED = auto()
    LEADER = auto()
    BLOCKED = auto()
    AWAY = auto()


class HowItEnded(StrEnum):
    ESCAPED = "escaped"
    ALIEN_KILLED = "alien_killed"
    ALIEN_ABOARD = "alien_aboard"
    HUMAN_LEFT = "human_left"
    FROZEN = "frozen"
    NO_CREW = "no_crew"
    ON_THE_BOARD = "on_the_board"


class News(NamedTuple):
    """One thing that a move brought about, for the host to tell."""

    event: Event
    n: int = 0
    who: tuple[int, ...] = ()
    things: tuple[Thing, ...] = ()


class Job(NamedTuple):
    """An automatic part of the rules, queued to be called as `run(state, *args)`."""

    run: Callable[..., "State"]
    args: tuple[object, ...] = ()


class Character(NamedTuple):
    cube: int  # their space on the suspicion track
    turned: bool = False  # into an Alien, and so out of the crew
    tested_in: int = 0  # the last round in which a test found them human
    tokens: int = 0  # drawn from the contagion bag since then
    found: bool = False  # by a test, to be an Alien
    room: Room | None = None
    last_room: Room | None = None
    standing: bool = False  # placed, and has not acted yet
    gear: tuple[Item, ...] = ()

    @property
    def is_cleared(self) -> bool:
        """True if they were tested human, and have been alone with no dog since."""
        return bool(self.tested_in) and not self.tokens


class Clue(NamedTuple):
    """A trace that was found in the night."""

    round: int
    area: Area
    places: tuple[Area | None, ...]  # where each character worked that day

    @property
    def points_at(self) -> tuple[int, ...]:
        return tuple(who for who, area in enumerate(self.places, 1) if area is self.area)


class Secrets(NamedTuple):
    """Who is not human, and the order of the decks and the bags, top first."""

    aliens: tuple[int, ...] = ()  # by their role cards
    weapons: tuple[Item, ...] = ()
    depot: tuple[Item, ...] = ()
    bag: tuple[Token, ...] = ()
    contagion: tuple[Contagion, ...] = ()
    infected: tuple[tuple[int, int], ...] = ()  # each whom a dog has infected, and the round
    lost: tuple[Item, ...] = ()  # to sabotage, unseen

    @property
    def not_human(self) -> set[int]:
        return {*self.aliens, *dict(self.infected)}


@dataclass(frozen=True)
class State:
    numbers: Numbers
    players: int
    is_companion: bool
    crew: tuple[Character, ...]
    threat: int  # its space on the suspicion track
    dogs: int  # alive, wherever they are
    deck: tuple[Room, ...] = ROOMS  # the location deck
    edition: int = EDITION
    owners: tuple[int, ...] = ()  # of each character
    names: tuple[str, ...] = ()  # of the owner's pieces, in the companion; "" keeps our own
    round: int = 0
    phase: Phase = Phase.SET_UP
    leader: int = 1
    step: Step | None = None
    agenda: tuple[Job, ...] = ()
    news: tuple[News, ...] = ()  # of the last move
    is_final: bool = False  # the last move was chance or a reveal, so it can't be undone
    ending: HowItEnded | None = None
    winner: Side | None = None

    exposed: bool = False  # someone has turned, so the Alien strikes each round
    has_met_the_threat: bool = False  # a cube has, and somebody turned for it
    strength: int = 0  # the Alien's
    touching: tuple[int, ...] = ()  # cubes that have just risen onto the Threat
    at_risk: tuple[int, ...] = ()  # one of these is about to turn
    strikes: tuple[tuple[Room, int], ...] = ()  # this round's, with the Strength on each
    unspent: int = 0  # Strength that is still to be put on cards
    attacked: Room | None = None  # the room that a count or a defence is due for
    counted: int = 0  # characters that the companion has been told are in those rooms
    taken: int = 0  # characters that strikes have turned this round
    met: tuple[int, ...] = ()  # who the companion has been told met someone, this round
    kennelled: int = 0
    dog_rooms: tuple[Room, ...] = ()
    clues: tuple[Clue, ...] = ()

    hand: Hand = field(default_factory=Hand)
    actor: int = 0  # the character who has the dice, or 0
    rolls: int = 0  # this round
    has_slept: bool = False  # the dormitory's face was chosen this round
    blood_tests: int = 0  # this round
    attempts: int = 0  # to escape, this round
    way: Way | None = None
    aboard: tuple[int, ...] = ()

    counts: Mapping[Count | Spent, int] = field(default_factory=dict)
    secrets: Secrets = field(default_factory=Secrets)
    discards: tuple[Item, ...] = ()
    sky: Sky | None = None
    forecast: Sky | None = None
    was_forecast: bool = False  # this round's weather
    dark: bool = False  # the generator has failed
    cold: bool = False  # the boiler has failed
    hungry: bool = False
    is_threat_held: bool = False  # a hot meal has sent it back a step, until it next advances
    sos: bool = False  # has been sent

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(who for who, one in enumerate(self.crew, 1) if not one.turned)

    @property
    def actors_room(self) -> Room:
        """The room of whoever has the dice, which only the full game knows."""
        room = self.character(self.actor).room
        assert room
        return room

    @property
    def rescue_is_here(self) -> bool:
        has_come = self[Count.RESCUE_STEPS] >= self.numbers.rescue_distance
        return self.sos and has_come and self[Count.RESCUE_FUEL] > 0

    def character(self, who: int) -> Character:
        return self.crew[who - 1]

    def owner(self, who: int) -> int:
        """Returns the player whose character it is.

        Unless the header says, they go in equal runs.
        """
        if self.owners:
            return self.owners[who - 1]
        return (who - 1) * self.players // len(self.crew) + 1

    def ability(self, who: int) -> Ability | None:
        return Ability(who) if self.has(who, Ability(who)) else None

    def has(self, who: int, ability: Ability) -> bool:
        return who == ability and bool(self.numbers.abilities) and not self.is_companion

    def present(self, room: Room | None) -> tuple[int, ...]:
        return tuple(who for who, one in enumerate(self.crew, 1) if one.room is room and room)

    def holders(self, item: Item) -> tuple[int, ...]:
        return tuple(who for who, one in enumerate(self.crew, 1) if item in one.gear)

    def __getitem__(self, count: Count | Spent) -> int:
        return self.counts.get(count, 0)

    def but(self, **changes: Any) -> "State":
        """Copies it with changes, ten times as fast as `replace`: the simulator spends most of its
        time here.
        """
        state = object.__new__(State)
        state.__dict__.update(self.__dict__, **changes)
        return state

    def change(self, who: int, **changes: Any) -> "State":
        one = self.character(who)._replace(**changes)
        return self.but(crew=(*self.crew[: who - 1], one, *self.crew[who:]))

    def add(self, count: Count | Spent, amount: int) -> "State":
        return self.but(counts={**self.counts, count: self[count] + amount})

    def shift(self, amount: int, source: Count | Spent, to: Count | Spent) -> "State":
        """Moves that much, or as much as there is."""
        amount = min(amount, self[source])
        return self.add(source, -amount).add(to, amount)

    def lose(self, who: int, item: Item) -> "State":
        gear = list(self.character(who).gear)
        gear.remove(item)
        return self.change(who, gear=tuple(gear))

    def gain(self, who: int, item: Item) -> "State":
        return self.change(who, gear=tuple(sorted((*self.character(who).gear, item))))

    def spend(self, who: int, item: Item) -> "State":
        return self.lose(who, item).but(discards=(*self.discards, item))

    def tell(self, event: Event, *things: Thing, n: int = 0, who: tuple[int, ...] = ()) -> "State":
        """Adds news, for the host to announce."""
        return self.but(news=(*self.news, News(event, n, who, things)))

    def wait(self, step: Step) -> "State":
        """Stops the agenda at this step, until a move answers it."""
        return self.but(step=step)

    def then(self, *jobs: Job | Callable[["State"], "State"]) -> "State":
        """Puts these next on the agenda, ahead of what is already there."""
        first = (job if isinstance(job, Job) else Job(job) for job in jobs)
        return self.but(agenda=(*first, *self.agenda))

    def end(self, ending: HowItEnded, winner: Side) -> "State":
        return self.but(phase=Phase.OVER, step=None, agenda=(), ending=ending, winner=winner)

    def public(self) -> "State":
        """Returns what the players may know: nobody's side, and of each pile just its size.

        A deck holds the cards that could be in it, below any that are drawn. The keys come first.
        """
        drawing_in = self.actors_room if self.step is Step.KEEP else None

        def seen(deck: tuple[Item, ...], room: Room, kinds: tuple[Item, ...]) -> tuple[Item, ...]:
            drawn = self.numbers.cards_drawn if room is drawing_in else 0
            unseen = (*deck[drawn:], *(item for item in self.secrets.lost if item in kinds))
            return (*deck[:drawn], *sorted(unseen, key=kinds.index))[: len(deck)]

        weapons = seen(self.secrets.weapons, Room.ARMORY, WEAPONS)
        depot = seen(self.secrets.depot, Room.WAREHOUSE, DEPOT)
        bag = (Token.FAILURE,) * len(self.secrets.bag)
        contagion = (Contagion.HARMLESS,) * len(self.secrets.contagion)
        return self.but(secrets=Secrets((), weapons, depot, bag, contagion))
