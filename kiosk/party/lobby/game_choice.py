"""The one choice before a game: a mode, or the host's own. The options are behind a key."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.odds import NO_ODDS, Forecast, ask_meanwhile, ask_with_odds
from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem, Touch
from kiosk.engine.views import Odds, OptionList
from kiosk.language.messages import _, joined, some
from kiosk.party import rules
from kiosk.party.balance import skill
from kiosk.party.balance.forecast import forecast, forecast_the_dog
from kiosk.party.balance.length import Timing
from kiosk.party.balance.rules_choice import rules_for
from kiosk.party.lobby.shaping import Shaper
from kiosk.party.own.shelf import OwnGame, Shelf, chosen_settings, with_own_game
from kiosk.party.own.words import what_is_switched, why_not
from kiosk.party.settings import (
    CHOICES,
    IN_THE_DOG,
    KEY,
    MODE,
    NOT_IN_CLASSIC,
    ONLY_IN_CLASSIC,
    Equipment,
    Mode,
    Player,
    Settings,
    modes_for,
)
from kiosk.party.text import help, levers
from kiosk.party.text.roles import in_play
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeCard, ModeChoice
from kiosk.storage.store import Store

_DETAILS = {
    Mode.CLASSIC: _("The original rules."),
    Mode.FAIR: _("Tuned so that either side can win."),
    Mode.OUTPOST: _("Fair, with roles, events and questions."),
    Mode.DOG: _("Three questions, and one test."),
}


class GameChoice:
    def __init__(self, table: Table, store: Store, players: Sequence[Player]) -> None:
        self._table = table
        self._store = store
        self._names = [player.name for player in players]
        self._phones = frozenset(seat for seat, one in enumerate(players, 1) if one.phone)
        self._forecasts: dict[object, Forecast] = {}  # so that none is worked out twice
        self._learnt_eye = skill.table_eye(store, self._names)

    async def run(self) -> bool:
        """False if they go back."""
        while True:
            touch = await self._choose_a_mode()
            if touch is PartyAct.OPTIONS:
                await self._change_options()
            elif touch is not PartyAct.SHAPE:
                return touch is Act.GO
            elif await self._shape():
                return True

    @property
    def _settings(self) -> Settings:
        return chosen_settings(self._store, len(self._names))

    @property
    def _eye(self) -> float:
        return self._settings.eye or self._learnt_eye

    async def _choose_a_mode(self) -> Touch:
        modes, shelf = modes_for(len(self._names)), Shelf.of(self._store)
        own = shelf.latest if len(self._names) >= rules.MIN_SEATS else None
        games = [OwnGame(mode) for mode in modes] + ([own] if own else [])
        forecasts = [self._forecast(with_own_game(self._settings, game)) for game in games]

        def view() -> ModeChoice:
            odds = [one.odds if one else NO_ODDS for one in forecasts]
            titles = MODE.offered()
            cards = tuple(
                ModeCard(titles[m], _DETAILS[m], o) for m, o in zip(modes, odds, strict=False)
            )
            own_card = _card_of(own, shelf, odds[-1]) if own else None
            chosen = len(modes) if settings.changes else modes.index(settings.mode)
            can_shape = settings.mode is not Mode.DOG
            return ModeChoice(
                cards, chosen, note, modes, own_card, bool(forecasts[chosen]), can_shape
            )

        while True:
            settings, note = self._settings, self._note()
            touch = await ask_meanwhile(self._table, view, list(filter(None, forecasts)))
            if not isinstance(touch, OnItem):
                return touch
            if len(modes) > 1:  # a small table's only game isn't a choice to remember
                keep(self._store, KEY, MODE.key, games[touch.number].mode)
                replace(shelf, is_chosen=games[touch.number] is own).keep(self._store)

    async def _shape(self) -> bool:
        """Returns whether they want to play what they have made."""
        settings, latest = self._settings, Shelf.of(self._store).latest
        game = latest if latest and settings.changes else OwnGame(settings.mode)
        return await Shaper(self._table, self._store, game, self._equipment(), self._eye).run()

    async def _change_options(self) -> None:
        hidden = [*(NOT_IN_CLASSIC if self._settings.mode is Mode.CLASSIC else ONLY_IN_CLASSIC)]
        hidden += [] if self._table.seats.stations else ["use_buttons"]
        hidden += self._settings.changes  # which an own game has settled
        choices = [choice for choice in CHOICES if choice.key not in hidden]
        if self._settings.mode is Mode.DOG:
            choices = [choice for choice in choices if choice.key in IN_THE_DOG]
        hint: str = _("These suit a first game. Touch one to change it.")
        while True:
            options = tuple(choice.option(self._store) for choice in choices)
            view = OptionList(_("Options"), options, hint, help.OPTIONS, _("Done"), None)
            odds = self._forecast(self._settings)
            touch = await (
                ask_with_odds(self._table, view, odds) if odds else self._table.ask(view)
            )
            if not isinstance(touch, OnItem):
                return
            choices[touch.number].step(self._store)
            hint = choices[touch.number].help

    def _note(self) -> str:
        if self._settings.mode is Mode.DOG:
            is_small = len(self._names) < rules.MIN_SEATS
            more = _("With five players, there are three more games.") if is_small else ""
            return joined(" ", [_("One of you is infected, or else the dog is."), more])
        options = rules_for(self._settings, len(self._names), self._eye)
        if problem := why_not(options, len(self._names)):
            return problem
        roles = [text.title for text in in_play(options)]
        return joined(
            " ",
            [
                levers.summary(rules.start(len(self._names), options)),
                _("Roles: {roles}.", roles=some(roles, 2)) if roles else "",
                _("News on the radio.") if options.events else "",
                _("Questions at dawn.") if options.questions else "",
            ],
        )

    def _forecast(self, settings: Settings) -> Forecast | None:
        """Returns None for a game that can't be played."""
        seats, timing = len(self._names), Timing(self._equipment())
        if settings.mode is Mode.DOG:
            return forecast_the_dog(timing)
        options = rules_for(settings, seats, self._eye)
        if options.problem(seats):
            return None
        game = options, self._eye, repr(replace(settings, mode=Mode.CLASSIC, changes={}))
        if game not in self._forecasts:
            self._forecasts[game] = forecast(seats, options, self._eye, timing)
        return self._forecasts[game]

    def _equipment(self) -> Equipment:
        """Returns what the players are likely to have, once they have claimed their buttons."""
        seats = tuple(range(1, len(self._names) + 1))
        stations = self._table.seats.stations if self._settings.use_buttons else {}
        others = frozenset(seats) - self._phones
        buttons = others if len(stations) >= len(others) else frozenset()
        buzzers = buttons if sum(stations.values()) >= len(seats) else frozenset()
        devices = self._phones, buttons, buzzers
        return Equipment(
            seats, self._settings, *devices, len(seats), is_upright=self._table.is_upright
        )


def _card_of(own: OwnGame, shelf: Shelf, odds: Odds) -> ModeCard:
    title = shelf.name_of(own) or _("Your own")
    detail = (
        what_is_switched(own.mode, own.changes)
        if odds != NO_ODDS
        else _("Can't be played as it stands.")
    )
    return ModeCard(title, detail, odds)
