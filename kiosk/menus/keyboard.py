"""Asks for a name, on the on-screen keyboard or from those that the box remembers."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk import names
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnKey, SeatKey, Touch, Typed
from kiosk.errors import BadInput
from kiosk.language.messages import _n, as_sentence
from kiosk.menus.views import Keyboard

SUGGESTIONS = 5


async def ask_name(
    table: Table, view: Keyboard, others: Sequence[str], remembered: Sequence[str]
) -> tuple[str | None, bool]:
    """The name, and whether another is to follow. Empty for none; None to cancel."""
    seated = {names.key(name) for name in others}
    free = [name for name in remembered if names.key(name) not in seated]
    while True:
        matches = [name for name in free if names.key(name).startswith(names.key(view.text))]
        touch = await table.ask(replace(view, remembered=tuple(matches[:SUGGESTIONS])))
        if touch is Act.BACK:
            return None, False
        if touch is Act.DONE and not view.text:
            return "", False
        if not isinstance(touch, OnKey) and touch not in (Act.GO, Act.DONE):
            view = edit(view, touch)
            continue
        try:
            name = names.check_new(touch.name if isinstance(touch, OnKey) else view.text, others)
            return name, view.offers_next and touch is not Act.DONE
        except BadInput as error:
            view = replace(view, problem=as_sentence(error.message, capital=True))


def edit(view: Keyboard, touch: Touch) -> Keyboard:
    if isinstance(touch, SeatKey):
        return replace(view, seat_key=touch.name.upper())
    if touch is Act.SHIFT:
        return replace(view, capitals=not view.capitals)
    if touch is Act.SYMBOLS:
        return replace(view, symbols=not view.symbols)
    letter = touch.letter if isinstance(touch, Typed) else ""
    text = view.text[:-1] if touch is Act.ERASE else (view.text + letter).lstrip()
    most = names.MAX_RESPELLING if view.is_respelling else names.MAX_LENGTH
    if names.is_too_long(text, most):
        problem = _n(
            "A name can have {most} letter at most.",
            "A name can have {most} letters at most.",
            most,
            most=most,
        )
        return replace(view, problem=problem)
    return replace(view, text=text, problem="", capitals=text[-1:] in ("", " ", "-"))
