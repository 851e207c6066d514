"""The one choice before a game: Classic, Fair or Outpost. The other options are behind a key."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.odds import Forecast, ask_meanwhile, ask_with_odds
from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import OptionList
from kiosk.language.messages import _, joined
from kiosk.party import rules
from kiosk.party.balance import skill
from kiosk.party.balance.forecast import forecast, forecast_the_dog
from kiosk.party.balance.length import Timing
from kiosk.party.balance.modes import options_for
from kiosk.party.rules import Options, Side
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
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeCard, ModeChoice
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store

GAMES_BEFORE_OUTPOST = 2

_DETAILS = {
    Mode.CLASSIC: _("The original rules."),
    Mode.FAIR: _("Tuned so that either side can win."),
    Mode.OUTPOST: _("Fair, with roles, events and questions."),
    Mode.DOG: _("Three questions, and one test."),
}


def eye_of(store: Store, names: Sequence[str], settings: Settings) -> float:
    return settings.eye or skill.table_eye(store, names)


def rules_for(settings: Settings, seats: int, eye: float) -> Options:
    if settings.mode is Mode.CLASSIC:
        return settings.options
    return replace(options_for(settings.mode, seats, eye, settings.has_questions), tie=settings.tie)


class GameChoice:
    def __init__(self, table: Table, store: Store, players: Sequence[Player]) -> None:
        self._table = table
        self._store = store
        self._names = [player.name for player in players]
        self._phones = frozenset(seat for seat, one in enumerate(players, 1) if one.phone)
        self._learnt_eye = skill.table_eye(store, self._names)

    async def run(self) -> bool:
        """False if they go back."""
        while (act := await self._choose_a_mode()) is PartyAct.OPTIONS:
            await self._change_options()
        return act is Act.GO

    @property
    def _settings(self) -> Settings:
        return Settings.from_stored(self._store.setting(KEY, {})).for_table_of(len(self._names))

    @property
    def _eye(self) -> float:
        return self._settings.eye or self._learnt_eye

    async def _choose_a_mode(self) -> object:
        modes, recommended = modes_for(len(self._names)), self._recommended()
        forecasts = {mode: self._forecast(mode) for mode in modes}

        def view() -> ModeChoice:
            cards = tuple(
                ModeCard(
                    MODE.offered()[mode], _DETAILS[mode], forecasts[mode].odds, mode is recommended
                )
                for mode in modes
            )
            return ModeChoice(cards, modes.index(chosen), note, modes)

        while True:
            chosen, note = self._settings.mode, self._note()
            touch = await ask_meanwhile(self._table, view, list(forecasts.values()))
            if not isinstance(touch, OnItem):
                return touch
            if len(modes) > 1:  # a small table's only game isn't a choice to remember
                keep(self._store, KEY, MODE.key, modes[touch.number])

    async def _change_options(self) -> None:
        hidden = [*(NOT_IN_CLASSIC if self._settings.mode is Mode.CLASSIC else ONLY_IN_CLASSIC)]
        hidden += [] if self._table.seats.stations else ["use_buttons"]
        choices = [choice for choice in CHOICES if choice.key not in hidden]
        if self._settings.mode is Mode.DOG:
            choices = [choice for choice in choices if choice.key in IN_THE_DOG]
        hint: str = _("These suit a first game. Touch one to change it.")
        while True:
            options = tuple(choice.option(self._store) for choice in choices)
            view = OptionList(_("Options"), options, hint, help.OPTIONS, _("Done"), None)
            touch = await ask_with_odds(self._table, view, self._forecast(self._settings.mode))
            if not isinstance(touch, OnItem):
                return
            choices[touch.number].step(self._store)
            hint = choices[touch.number].help

    def _options(self, mode: Mode) -> Options:
        return rules_for(replace(self._settings, mode=mode), len(self._names), self._eye)

    def _note(self) -> str:
        if self._settings.mode is Mode.DOG:
            is_small = len(self._names) < rules.MIN_SEATS
            more = _("With five players, there are three more games.") if is_small else ""
            return joined(" ", [_("One of you is infected, or else the dog is."), more])
        options = self._options(self._settings.mode)
        summary = levers.summary(rules.start(len(self._names), options))
        asks = _("Questions at dawn.")
        extras = _("Also {n} roles, and news on the radio.", n=len(options.roles))
        return joined(
            " ", [summary, extras if options.roles else "", asks if options.questions else ""]
        )

    def _recommended(self) -> Mode:
        """Returns Outpost once most know the game, and before that the simplest fair mode."""
        if len(self._names) < rules.MIN_SEATS:
            return Mode.DOG
        archive = Archive(self._store)
        played = [
            sum(score.played for score in archive.scores(name) if score.side in list(Side))
            for name in self._names
        ]
        if 2 * sum(games >= GAMES_BEFORE_OUTPOST for games in played) > len(played):
            return Mode.OUTPOST
        seats = len(self._names)
        classic, fair = (
            self._options(mode).for_table_of(seats) for mode in (Mode.CLASSIC, Mode.FAIR)
        )
        return Mode.CLASSIC if classic == fair else Mode.FAIR

    def _forecast(self, mode: Mode) -> Forecast:
        if mode is Mode.DOG:
            return forecast_the_dog(Timing(self._equipment()))
        return forecast(len(self._names), self._options(mode), self._eye, Timing(self._equipment()))

    def _equipment(self) -> Equipment:
        """Returns what the players are likely to have, once they have claimed their buttons."""
        seats = tuple(range(1, len(self._names) + 1))
        stations = self._table.seats.stations if self._settings.use_buttons else {}
        others = frozenset(seats) - self._phones
        buttons = others if len(stations) >= len(others) else frozenset()
        buzzers = buttons if sum(stations.values()) >= len(seats) else frozenset()
        return Equipment(seats, self._settings, self._phones, buttons, buzzers, len(seats))
