"""Your own game: the host switches roles, events and levers, while the odds follow."""

from dataclasses import replace

from kiosk.engine.odds import BREATH, NO_ODDS, Forecast, ask_meanwhile
from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem, OnKey
from kiosk.engine.views import Confirm
from kiosk.language.messages import _, listed
from kiosk.menus.keyboard import ask_name
from kiosk.menus.views import Keyboard
from kiosk.party import rules
from kiosk.party.balance.forecast import forecast
from kiosk.party.balance.length import Timing
from kiosk.party.balance.rules_choice import rules_for
from kiosk.party.own import switches, words
from kiosk.party.own.evening_out import ABOUT_SO_MANY_GAMES, even_out
from kiosk.party.own.shelf import MOST_SAVED, OwnGame, Shelf, with_own_game
from kiosk.party.own.switches import Changes
from kiosk.party.own.words import SwitchText
from kiosk.party.rules import Options
from kiosk.party.settings import KEY as SETTINGS_KEY
from kiosk.party.settings import MODE, Equipment
from kiosk.party.text import pictures
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Shaping, SwitchCard
from kiosk.storage.store import Store

ROLES_TAB, EVENTS_TAB, LEVERS_TAB, SAVED_TAB = _("Roles"), _("Events"), _("Levers"), _("Saved")

_SHOWN_EVERY = 80  # games, while it is evened out

_NOTES = {
    ROLES_TAB: _("Touch a card to switch it on or off."),
    EVENTS_TAB: _("From day 2, the radio may bring one of these, for that day."),
    LEVERS_TAB: _("Touch a card to change it. One lever can move the number on another."),
    SAVED_TAB: _("Touch a game to load it."),
}


class Shaper:
    def __init__(
        self,
        table: Table,
        store: Store,
        game: OwnGame,
        equipment: Equipment,
        eye: float,
    ) -> None:
        """Each change to `game` is stored at once, as the host's choice."""
        self._table = table
        self._store = store
        self._game = game
        self._equipment = equipment
        self._seats = len(equipment.seats)
        self._eye = eye
        self._forecast = self._new_forecast()
        has_its_roles = all(self._seats >= role.fewest_seats for role in self._options(game).roles)
        self._tab = (
            LEVERS_TAB if has_its_roles and not self._forecast else ROLES_TAB
        )  # at any fault
        self._note: str = _NOTES[self._tab]
        shelf = Shelf.of(store)
        if shelf.latest and shelf.latest != game and not shelf.name_of(shelf.latest):
            self._note = _("A change here replaces your own game, which is not saved by name.")

    async def run(self) -> bool:
        """Returns True to play it, or False to go back."""
        while True:
            touch = await ask_meanwhile(
                self._table, self._view, [self._forecast] if self._forecast else []
            )
            if isinstance(touch, OnKey):
                self._tab = next(tab for tab in _NOTES if tab == touch.name)
                self._note = _NOTES[self._tab]
            elif isinstance(touch, OnItem) and self._tab == SAVED_TAB:
                await self._use_the_shelf(touch.number)
            elif isinstance(touch, OnItem):
                self._step(list(self._texts())[touch.number])
            elif touch is PartyAct.SWITCH_ALL:
                self._switch(dict.fromkeys(self._texts(), not self._options(self._game).events))
            elif touch is PartyAct.EVEN_OUT:
                await self._even_out()
            else:
                return touch is Act.GO

    def _options(self, game: OwnGame) -> Options:
        settings = with_own_game(self._equipment.settings, game)
        return switches.switched(
            rules_for(settings, self._seats, self._eye), self._seats, game.changes
        )

    def _stand(self, game: OwnGame) -> Changes:
        return switches.read(self._options(game), self._seats)

    def _new_forecast(self) -> Forecast | None:
        if (options := self._options(self._game)).problem(self._seats):
            return None
        return forecast(self._seats, options, self._eye, Timing(self._equipment))

    def _texts(self) -> dict[str, SwitchText]:
        if self._tab == LEVERS_TAB:
            return words.of_the_levers(
                rules.unchecked_start(self._seats, self._options(self._game))
            )
        return words.of_the_events() if self._tab == EVENTS_TAB else words.of_the_roles()

    def _view(self) -> Shaping:
        options = self._options(self._game)
        stand = switches.read(options, self._seats)
        cards = tuple(
            SwitchCard(text.title, text.sentence, text.picture, bool(stand[switch]), text.number)
            for switch, text in self._texts().items()
        )
        all_key = _("All off") if options.events else _("All on")
        return Shaping(
            tuple(_NOTES),
            self._tab,
            self._shelf_cards() if self._tab == SAVED_TAB else cards,
            self._forecast.odds if self._forecast else NO_ODDS,
            self._note,
            words.why_not(options, self._seats),
            all_key if self._tab == EVENTS_TAB else "",
        )

    def _step(self, switch: str) -> None:
        values, now = switches.values_of(switch, self._seats), self._stand(self._game)[switch]
        following = (values.index(now) + 1) % len(values) if now in values else 0
        self._switch({switch: values[following]})

    def _switch(self, changes: Changes) -> None:
        """What is switched back to how it would be anyway is no longer the host's choice."""
        others = {one: value for one, value in self._game.chosen.items() if one not in changes}
        anyway = self._stand(replace(self._game, chosen=others))
        new = {switch: value for switch, value in changes.items() if value != anyway[switch]}
        self._take_up(replace(self._game, chosen=others | new))

    def _take_up(self, game: OwnGame) -> None:
        self._game, self._note, shelf = game, _NOTES[self._tab], Shelf.of(self._store)
        keep(self._store, SETTINGS_KEY, MODE.key, game.mode)
        is_own = bool(game.changes)
        replace(shelf, latest=game if is_own else None, is_chosen=is_own).keep(self._store)
        self._forecast = self._new_forecast()

    async def _even_out(self) -> None:
        """Any touch stops it."""
        before, levers = self._options(self._game), None
        view = replace(
            self._view(), note=_("Bots are trying other levers. Touch any key to stop them.")
        )
        trials = even_out(before, self._seats, self._eye, self._game.chosen)
        for games, levers in enumerate(trials):  # noqa: B007 (the last are the best)
            if games % _SHOWN_EVERY == 0:
                self._table.show(replace(view, evened=min(games / ABOUT_SO_MANY_GAMES, 0.95)))
            if await self._table.next_touch(self._table.now() + BREATH):
                return
        if levers is None or levers.items() <= self._stand(self._game).items():
            self._note = _("I found no levers that are more even. Try other roles or events.")
            return
        self._tab = LEVERS_TAB
        self._take_up(replace(self._game, evened=levers))
        were, are = switches.read(before, self._seats), self._stand(self._game)
        moved = [text.title for lever, text in self._texts().items() if were[lever] != are[lever]]
        self._note = _("I have moved: {levers}.", levers=listed(moved))

    def _shelf_cards(self) -> tuple[SwitchCard, ...]:
        """The saved games, and then a card to save this one, or to forget it if it is saved."""
        shelf = Shelf.of(self._store)
        cards = [
            SwitchCard(
                name,
                words.what_is_switched(game.mode, game.changes),
                pictures.SAVED,
                game == self._game,
            )
            for name, game in shelf.saved.items()
        ]
        if name := shelf.name_of(self._game):
            return *cards, SwitchCard(
                _("Forget it"), _("Take {name} off this list.", name=name), pictures.BIN, None
            )
        hindrance: str = "" if self._game.changes else _("Switch something first.")
        if len(shelf.saved) >= MOST_SAVED:
            hindrance = hindrance or _("The list is full. Load a game, and forget it.")
        sentence = hindrance or _("Keep it by name, for another night.")
        return *cards, SwitchCard(
            _("Save this game"), sentence, pictures.PLUS, None, is_usable=not hindrance
        )

    async def _use_the_shelf(self, number: int) -> None:
        shelf = Shelf.of(self._store)
        if number < len(shelf.saved):
            self._take_up(list(shelf.saved.values())[number])
        elif name := shelf.name_of(self._game):
            sure = Confirm(_("Forget {name}?", name=name), "", _("Forget it"))
            if await self._table.ask(sure) is Act.GO:
                shelf.without(name).keep(self._store)
        elif new_name := await self._ask_for_a_name(shelf):
            shelf = shelf.without(new_name)
            replace(shelf, saved={**shelf.saved, new_name: self._game}).keep(self._store)

    async def _ask_for_a_name(self, shelf: Shelf) -> str | None:
        name, _more = await ask_name(self._table, Keyboard(_("Its name")), (), ())
        if name and shelf.without(name) != shelf:
            sure = Confirm(
                _("Replace {name}?", name=name), _("A saved game has that name."), _("Replace")
            )
            return name if await self._table.ask(sure) is Act.GO else None
        return name
