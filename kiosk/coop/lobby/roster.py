"""Meeting the crew before a game: who plays whom, and the names of the owner's pieces."""

from random import Random

from kiosk.coop.lobby.options import KEY
from kiosk.coop.pieces import CREW
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules.state import State
from kiosk.coop.text import cast, meanings
from kiosk.coop.views import CoopAct, Roster
from kiosk.engine.record import Fields
from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem
from kiosk.language.messages import _
from kiosk.menus.keyboard import ask_name
from kiosk.menus.views import Keyboard
from kiosk.storage.store import Store


async def meet_the_crew(table: Table, store: Store, rng: Random, header: Fields) -> Fields | None:
    """Returns the header, with the crew's owners or names. None if the players go back."""
    state = RULEBOOK.start(header)
    owners = [state.owner(who) for who in state.living]
    crew: dict[str, object]
    while True:
        if state.is_companion:
            crew = {"crew": _pieces(store)[: len(owners)]}
        else:
            crew = {"owners": rng.sample(owners, len(owners))} if state.players > 1 else {}
        state = RULEBOOK.start({**header, **crew})
        touch = await table.ask(_view(state, header["seats"]))
        if isinstance(touch, OnItem):
            await _name_a_piece(table, store, state, touch.number)
        elif touch is not CoopAct.SHARE_OUT:
            return {**header, **crew} if touch is Act.GO else None


def _view(state: State, seats: list[str]) -> Roster:
    owners = tuple(seats[state.owner(who) - 1] for who in state.living if len(seats) > 1)
    details: tuple[str, ...]
    if state.is_companion:
        details = (_("Touch to rename"),) * len(state.living)
        hint = _("Give each the name of one of your pieces. I will remember them.")
    else:
        abilities = map(state.ability, state.living)
        details = tuple(meanings.ABILITIES[ability] if ability else "" for ability in abilities)
        hint = _("One of them is probably not human.")
    return Roster(cast.figures(state), owners, details, hint, state.is_companion)


def _pieces(store: Store) -> list[str]:
    return list(store.setting(KEY, {}).get("pieces", [""] * len(CREW)))


async def _name_a_piece(table: Table, store: Store, state: State, who: int) -> None:
    pieces = _pieces(store)
    old, pieces[who - 1] = pieces[who - 1], ""
    words = table.sound.language.words
    others = [words(cast.name(state, other)) if other != who else "" for other in state.living]
    view = Keyboard(_("Character {number}", number=who), old, capitals=not old)
    name, _has_next = await ask_name(table, view, [*others, *pieces[len(others) :]], ())
    if name is not None:
        pieces[who - 1] = name
        keep(store, KEY, "pieces", pieces)
