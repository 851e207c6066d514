"""The dice tray: only the variant's dice, for players who track the rest themselves."""

from dataclasses import asdict, replace
from random import Random
from typing import assert_never

from kiosk.coop import labels
from kiosk.coop.host.dice.animation import animate_roll
from kiosk.coop.host.dice.throws import Throw, TrayMode, read_throws
from kiosk.coop.pieces import Face, Sky
from kiosk.coop.rules import dice
from kiosk.coop.rules.counters import MOST_STRENGTH
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Event
from kiosk.coop.text import lines
from kiosk.coop.views import Die, Key, Tray
from kiosk.engine.seats import UNCLAIMED
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem, OnKey, Touch
from kiosk.language.messages import _, _in, joined
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line

ROLLS_KEPT = 6
KEY = "coop.rolls"
_ROLL = Key("roll", _("Roll"), is_next=True)
_BACK = Key("back", _("Back"))


_TABS = {
    TrayMode.ACTIONS: _in("kind of roll", "Actions"),
    TrayMode.DARKNESS: _in("kind of roll", "Darkness"),
    TrayMode.ESCAPE: _in("kind of roll", "Escape"),
    TrayMode.WEATHER: _in("kind of roll", "Weather"),
}
_MODE_OF_TAB: dict[str, TrayMode] = {tab: mode for mode, tab in _TABS.items()}


class DiceTray:
    def __init__(self, table: Table, store: Store, rng: Random, numbers: Numbers) -> None:
        self._table = table
        self._store = store
        self._rng = rng
        self._numbers = numbers
        self._throws = read_throws(store.setting(KEY, []))
        # The last roll is shown again, so that leaving the tray doesn't get rid of a bad one.
        self._shows_last_roll = bool(self._throws)
        self._mode = TrayMode(self._throws[0].mode) if self._throws else TrayMode.ACTIONS
        escapes = (len(throw.faces) for throw in self._throws if throw.mode == TrayMode.ESCAPE)
        self._strength = next(escapes, numbers.first_strength)
        self._selected: int | None = None
        self._is_choosing_face = False

    async def run(self) -> None:
        self._table.sound.render_ahead(lines.every_line)
        said: list[Line] = []
        while (touch := await self._touch(said)) is not Act.BACK:
            before = self._throws[:1]
            if isinstance(touch, OnKey):
                await self._use(touch.name)
            elif isinstance(touch, OnItem):
                self._selected = None if touch.number == self._selected else touch.number
                self._is_choosing_face = False
            is_new = touch == OnKey(_ROLL.name) or self._throws[:1] != before
            said = self._meaning() if is_new else []

    async def _touch(self, said: list[Line]) -> Touch:
        touch = await self._table.ask(self._view(), *said, buttons=[UNCLAIMED])
        return OnKey(_ROLL.name) if touch is Act.GO else touch

    async def _use(self, name: str) -> None:
        die = self._selected or 0
        self._is_choosing_face = name == "dormitory"
        self._selected = die if self._is_choosing_face else None
        if name == _ROLL.name:
            await self._roll()
        elif mode := _MODE_OF_TAB.get(name):
            self._mode = mode
            self._shows_last_roll = self._fits_the_last_roll()
        elif name in ("weaker", "stronger"):
            self._strength = min(
                max(self._strength + (1 if name == "stronger" else -1), 1), MOST_STRENGTH
            )
            self._shows_last_roll = False
        elif name in ("cancel", "suffer") and self._throws:
            throw = self._throws[0]
            paid = (*throw.cancelled, *(throw.bad if name == "cancel" else ()))
            self._keep(
                [replace(throw, cancelled=paid, suffered=name == "suffer"), *self._throws[1:]]
            )
        elif die and name == "torch":
            throw = self._throws[0].turn(die, *dice.roll(1, self._numbers, self._rng))
            self._keep([replace(throw, rerolled=(*throw.rerolled, die)), *self._throws[1:]])
            await self._animate([die])
        elif die and name == "pay":
            paid = tuple(sorted(set(self._throws[0].cancelled) ^ {die}))
            self._keep([replace(self._throws[0], cancelled=paid), *self._throws[1:]])
        elif die and name in list(Face):
            self._keep(
                [replace(self._throws[0].turn(die, Face(name)), chosen=die), *self._throws[1:]]
            )

    def _fits_the_last_roll(self) -> bool:
        return any((t.mode, len(t.faces)) == (self._mode, self._count()) for t in self._throws[:1])

    async def _roll(self) -> None:
        if self._mode is TrayMode.WEATHER:
            faces: tuple[str, ...] = (dice.roll_weather(self._numbers, self._rng),)
        else:
            faces = dice.roll(self._count(), self._numbers, self._rng)
        self._keep([Throw(self._mode, faces), *self._throws[: ROLLS_KEPT - 1]])
        await self._animate(list(range(1, len(faces) + 1)))

    def _keep(self, throws: list[Throw]) -> None:
        self._store.keep_setting(KEY, [asdict(throw) for throw in throws])
        self._throws, self._shows_last_roll = throws, True

    async def _animate(self, moving: list[int]) -> None:
        landed = self._view()
        rolling = replace(landed, meaning="", hint="", keys=(), can_select=False, is_rolling=True)
        await animate_roll(
            self._table, lambda shown: replace(rolling, dice=shown), landed.dice, moving
        )

    def _count(self) -> int:
        return {TrayMode.ESCAPE: self._strength, TrayMode.WEATHER: 1}.get(
            self._mode, dice.DICE_PER_ROLL
        )

    def _view(self) -> Tray:
        return Tray(
            mode=_TABS[self._mode],
            modes=tuple(_TABS.values()),
            dice=_dice(self._throws[0]) if self._shows_last_roll else (Die(None),) * self._count(),
            selected=self._selected,
            can_select=self._shows_last_roll
            and self._mode in (TrayMode.ACTIONS, TrayMode.DARKNESS),
            meaning=joined(" ", [line.text for line in self._meaning()]),
            hint=self._hint(),
            keys=self._keys(),
            earlier=tuple(
                tuple(replace(die, note="") for die in _dice(throw))
                for throw in self._throws[self._shows_last_roll :]
            ),
        )

    def _keys(self) -> tuple[Key, ...]:
        if self._mode is TrayMode.ESCAPE:
            return Key("weaker", _("Strength -1")), Key("stronger", _("Strength +1")), _ROLL
        if not (die := self._selected):
            if not (self._shows_last_roll and self._throws[0].is_undecided):
                return (_ROLL,)
            price = _("pay {n} suspicion", n=len(self._throws[0].bad))
            suffer = Key("suffer", _("Suffer"), _("pay nothing"))
            return (
                Key("cancel", _in("bad dice", "Cancel"), price),
                suffer,
                replace(_ROLL, is_next=False),
            )
        throw = self._throws[0]
        showing = Face(throw.faces[die - 1])
        if self._is_choosing_face:
            return *(Key(face, labels.FACES[face]) for face in Face if face is not showing), _BACK
        pay = (
            Key("pay", _("Don't pay"))
            if die in throw.cancelled
            else Key("pay", _("Cancel it"), _("1 suspicion"))
        )
        allowed = {
            pay: showing.is_bad,
            Key("torch", _("Torch"), _("reroll it")): self._mode is TrayMode.DARKNESS
            and die not in throw.rerolled,
            Key("dormitory", _("Dormitory"), _("choose its face")): not throw.chosen,
        }
        return (*(key for key, is_allowed in allowed.items() if is_allowed), _BACK)

    def _hint(self) -> str:
        match self._mode:
            case TrayMode.ACTIONS:
                return _(
                    "All three dice go to one character. Touch a die to cancel it, or to set it."
                )
            case TrayMode.DARKNESS:
                return _(
                    "Choose the character before you roll. Touch a die to cancel, reroll or set it."
                )
            case TrayMode.ESCAPE:
                odds = dice.chance_of_block(self._strength, self._numbers)
                percent = min(round(100 * odds), 99) if odds < 1 else 100
                hint = _("At Strength {n}, the Alien blocks {percent}% of escapes.")
                return hint.fill(n=self._strength, percent=percent)
            case TrayMode.WEATHER:
                hint = _(
                    "A house die, not the official one: {clear} clear, {snow} snow, {storm} storm."
                )
                return hint.fill(**dict(zip(Sky, self._numbers.weather_faces, strict=True)))
            case _:
                assert_never(self._mode)

    def _meaning(self) -> list[Line]:
        if not self._shows_last_roll:
            return []
        throw = self._throws[0]
        if self._mode is TrayMode.WEATHER:
            return [lines.NEWS[Event.WEATHER].line(what=lines.things(*throw.shown))]
        if throw.is_undecided:
            return [lines.CANCEL_OR_SUFFER.line(n=len(throw.bad))]
        faces = [
            Face(face) for die, face in enumerate(throw.faces, 1) if die not in throw.cancelled
        ]
        bad = sum(face.is_bad for face in faces)
        if self._mode is TrayMode.ESCAPE:
            is_blocked = dice.blocks_escape(faces, self._numbers)
            return [(lines.NEWS[Event.BLOCKED] if is_blocked else lines.ESCAPED).line(n=bad)]
        counts = {
            lines.PAY: len(throw.cancelled),
            lines.SABOTAGE: faces.count(Face.SABOTAGE),
            lines.THREAT: faces.count(Face.THREAT),
        }
        good = [] if bad else lines.things(*sorted(set(faces), reverse=True))
        action = lines.ACTION.line(n=len(good), what=good) if good else lines.NO_ACTION.line()
        return [*(phrase.line(n=n) for phrase, n in counts.items() if n), action]


def _dice(throw: Throw) -> tuple[Die, ...]:
    notes = dict.fromkeys(throw.rerolled, _("rerolled")) | {throw.chosen or 0: _("chosen")}
    notes |= dict.fromkeys(throw.cancelled, _("cancelled"))
    return tuple(
        Die(face, note=notes.get(die, ""), is_cancelled=die in throw.cancelled)
        for die, face in enumerate(throw.shown, 1)
    )
