"""Lets a host hear a name, and spell it as it should be said."""

from dataclasses import replace

from kiosk import names
from kiosk.engine.table import Table
from kiosk.engine.touches import Act
from kiosk.language.messages import _
from kiosk.menus.keyboard import edit
from kiosk.menus.views import Keyboard
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, Name, Phrase

CANNOT_SAY = Phrase(_("I can't say that name. Spell it for me as it sounds."))


def name_line(name: str, said_as: str = "") -> Line:
    spoken = names.spoken(said_as or name)
    return Name(name, spoken).line if spoken else CANNOT_SAY.line()


async def respell(table: Table, store: Store, name: str) -> None:
    text = store.said_as(name) or names.spoken(name) or ""
    view = Keyboard(_("Say it as"), text, capitals=not text, is_respelling=True)
    while True:
        touch = await table.ask(view)
        if touch is Act.BACK:
            return
        said_as = view.text.strip()
        if touch not in (Act.GO, Act.DONE):
            view = edit(view, touch)
        elif said_as and not names.spoken(said_as):
            view = replace(view, problem=_("I can't say that. Use the letters A to Z."))
        elif touch is Act.DONE:
            store.respell(name, "" if said_as == names.spoken(name) else said_as)
            return
        else:
            table.say_in_background(name_line(name, said_as))
