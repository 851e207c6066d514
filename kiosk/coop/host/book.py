"""The book that the players can open during a game. It holds only what they have seen."""

from collections.abc import Iterator, Sequence
from functools import partial

from kiosk.coop import labels, pieces
from kiosk.coop.host import board, news, tiles
from kiosk.coop.pieces import Room
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.rooms import WAYS_OUT
from kiosk.coop.rules.state import Event, State
from kiosk.coop.text import cast, dangers, lines, meanings, rules, ways_out
from kiosk.coop.views import ABOUT, BOOK, Book, Entry
from kiosk.engine.table import Table
from kiosk.engine.touches import OnKey
from kiosk.language.messages import _, _in, as_sentence, joined
from kiosk.voice.phrases import Name

WAY_OUT, CLUES, ROOMS = _("Way out"), _("Clues"), _("Rooms")
CREW, LOG, RULES = _in("tab", "Crew"), _("Log"), _in("tab", "Rules")
_ROOM_OF_KEY = {ABOUT.format(room=room): room for room in Room}


def is_opened_by(key: str) -> bool:
    return key == BOOK or key in _ROOM_OF_KEY


class BookReader:
    """It opens where it was left."""

    def __init__(self, table: Table, game: CoopGame, called: Sequence[Name]) -> None:
        self._table = table
        self._game = game
        self._called = called
        self._tabs: tuple[str, ...] = LOG, RULES
        if not game.state.is_companion:
            clues = [CLUES] if any(game.state.numbers.traces) else []
            self._tabs = WAY_OUT, *clues, ROOMS, CREW, *self._tabs
        self._tab: str = self._tabs[0]

    async def read(self, key: str) -> None:
        """Shows the page for that key, and any others that are asked for, until Back."""
        state, room = self._game.state.public(), _ROOM_OF_KEY.get(key)
        view = self._of_a_room(state, room) if room else self._page(state)
        while isinstance(touch := await self._table.ask(view), OnKey):
            self._tab = next((tab for tab in self._tabs if tab == touch.name), self._tab)
            view = self._page(state)

    def _of_a_room(self, state: State, room: Room) -> Book:
        warnings = [danger.line.text for danger in dangers.ahead(state) if danger.room is room]
        harm = _("Sabotage: {harm}", harm=GUIDES[room].loss(state.numbers))
        note = joined(" ", [harm if room in pieces.ROOMS else "", *warnings])
        return Book("", self._tabs, (tiles.entry(state, room),), note=note)

    def _page(self, state: State) -> Book:
        page = partial(Book, self._tab, self._tabs)
        if self._tab == WAY_OUT:
            warnings = joined(" ", [danger.line.text for danger in dangers.ahead(state)])
            return page((*_ways_out(state), rules.TO_WIN), note=warnings)
        if self._tab == CLUES:
            clues = tuple((clue.round, clue.area, clue.points_at) for clue in state.clues)
            crew = board.cards(state, seats=())
            return page(clues=clues, crew=crew, note=rules.of_clues(state.numbers))
        if self._tab == ROOMS:
            return page(tuple(tiles.entry(state, room) for room in Room))
        if self._tab == CREW:
            return page(tuple(_character(state, who) for who in state.living))
        if self._tab == LOG:
            log = tuple(self._log())[::-1]
            return page(log=log, note="" if log else _("Nothing has happened yet."))
        house = () if state.is_companion else rules.of_the_house(state.numbers)
        return page((*rules.of_the_variant(state.numbers), *house))

    def _log(self) -> Iterator[tuple[int, str]]:
        number = 0
        for one in news.to_tell(self._game.states):
            if one.event is Event.ROUND:
                number = one.n
            else:
                yield number, lines.tell(one, self._game.state, self._called).text


def _ways_out(state: State) -> Iterator[Entry]:
    for way, route in WAYS_OUT.items():
        guide = GUIDES[route.room]
        now = as_sentence(ways_out.needs(state, way), capital=True)
        yield Entry(labels.WAYS[way], guide.why_go(state.numbers), guide.look, now)


def _character(state: State, who: int) -> Entry:
    ability, gear = state.ability(who), board.gear(state, who)
    can = meanings.ABILITIES[ability] if ability else ""
    holds = _("Holds: {gear}.", gear=gear) if gear else _("Holds nothing.")
    return Entry(cast.name(state, who), can, cast.figure(state, who), holds)
