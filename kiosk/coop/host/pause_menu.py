"""The pause menu: correct a counter, switch to real dice, or give up. Opening it makes no move."""

from dataclasses import replace
from enum import Enum, auto
from typing import assert_never

from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import counters
from kiosk.coop.rules.moves import Correct
from kiosk.coop.rules.state import Count, State
from kiosk.coop.text import cast, help
from kiosk.coop.views import Stepper
from kiosk.engine import interruptions
from kiosk.engine.step import Cause
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Confirm, Option, OptionList
from kiosk.language.messages import _, _in

_GIVE_UP = Confirm(_("End this game?"), _("It can't be resumed."), _("End the game"))
_COUNTERS = {
    "round": _in("counter", "Round"),
    "threat": _in("counter", "Threat"),
    "strength": _in("counter", "Strength"),
    "leader": _in("counter", "Leader"),
    "dogs": _in("counter", "Dogs"),
    "kennelled": _in("counter", "Kennelled"),
    Count.BOILER_FUEL: _("Boiler fuel"),
    Count.BOILER_DAMAGE: _("Boiler damage"),
    Count.GENERATOR_FUEL: _("Generator fuel"),
    Count.GENERATOR_DAMAGE: _("Generator damage"),
    Count.HELICOPTER_FUEL: _("Helicopter fuel"),
    Count.HELICOPTER_DAMAGE: _("Helicopter damage"),
    Count.SNOW_CAT_FUEL: _("Snow cat fuel"),
    Count.SNOW_CAT_DAMAGE: _("Snow cat damage"),
    Count.RADIO_DAMAGE: _("Radio damage"),
    Count.WAREHOUSE_FUEL: _("Warehouse fuel"),
    Count.OUTSIDE_FUEL: _("Outside fuel"),
    Count.PANTRY: _in("counter", "Pantry"),
    Count.COOKED: _in("counter", "Cooked"),
    Count.BLOOD: _in("counter", "Blood"),
    Count.CHARGES: _in("counter", "Charges"),
    Count.FREEZING: _in("counter", "Freezing"),
    Count.RESCUE_STEPS: _("Rescue steps"),
    Count.RESCUE_FUEL: _("Rescue fuel"),
}


class _Row(Enum):
    COUNTERS = auto()
    DICE = auto()
    CARDS = auto()
    GIVE_UP = auto()


async def pause(table: Table, game: CoopGame, cause: Cause) -> bool:
    """True to play on, and False to go home."""

    def rows() -> dict[_Row, Option]:
        how = {True: _("By hand"), False: _("By the box")}
        cards = {_Row.CARDS: Option(_("Location cards are drawn"), how[game.setup.cards_by_hand])}
        return {
            _Row.COUNTERS: Option(_("Is something wrong?"), _("Counters")),
            _Row.DICE: Option(_("The dice are rolled"), how[game.setup.by_hand]),
            **(cards if game.state.is_companion else {}),
            _Row.GIVE_UP: Option(_("Give up"), _("End the game")),
        }

    def view() -> OptionList:
        options = tuple(rows().values())
        note = interruptions.explanation(table, cause) or interruptions.whether_saved(game.is_saved)
        keys = _("Resume"), _("Home")
        return OptionList(_("Paused"), options, note, help.PAUSE, *keys, is_a_pause=True)

    while not game.state.winner:
        touch = await table.ask(view)
        if not isinstance(touch, OnItem):
            return touch is Act.GO
        match row := list(rows())[touch.number]:
            case _Row.COUNTERS:
                await _correct(table, game)
            case _Row.DICE:
                game.change_setup(by_hand=not game.setup.by_hand)
            case _Row.CARDS:
                game.change_setup(cards_by_hand=not game.setup.cards_by_hand)
            case _Row.GIVE_UP:
                if await table.ask(_GIVE_UP) is Act.GO:
                    game.close()
                    return False
            case _:
                assert_never(row)
    return True


def counter_labels(state: State) -> dict[str, str]:
    cubes = {
        counters.suspicion_of(who): _("{who} suspicion", who=cast.name(state, who))
        for who in state.living
    }
    return {**_COUNTERS, **cubes}


async def _correct(table: Table, game: CoopGame) -> None:
    named = counter_labels(game.state)
    while not game.state.winner:
        found = list(counters.counters(game.state).items())
        options = tuple(Option(named[name], str(counter.value)) for name, counter in found)
        touch = await table.ask(
            OptionList(
                _("Counters"), options, _("Touch one to correct it."), help.PAUSE, _("Done"), None
            )
        )
        if not isinstance(touch, OnItem):
            return
        name, counter = found[touch.number]
        view = Stepper(named[name], counter.value, counter.least, counter.most)
        while isinstance((touch := await table.ask(view)), OnItem):
            view = replace(view, value=touch.number)
        if touch is Act.GO and view.value != counter.value:
            game.play(Correct(name, view.value))
