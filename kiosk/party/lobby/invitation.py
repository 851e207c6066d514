"""The screen by which phones join. The box's port opens for it, and for phones that have a seat."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Touch
from kiosk.errors import Fault
from kiosk.language.messages import _, as_sentence
from kiosk.party.settings import KEY
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Invitation
from kiosk.storage.store import Store

_BY_HOTSPOT = "by_hotspot"  # among the settings


async def open_the_port(table: Table, store: Store) -> str:
    """Opens the phones' port on the network that was last chosen. Returns why not, if it fails."""
    try:
        await table.phones.open(by_hotspot=bool(store.setting(KEY, {}).get(_BY_HOTSPOT)))
    except Fault as fault:
        keep(store, KEY, _BY_HOTSPOT, False)  # so that the next try has the other way too
        return as_sentence(fault.message, capital=True)
    return ""


async def invite(
    table: Table,
    store: Store,
    code: str,
    view: Callable[[], Invitation],
    is_over: Callable[[], bool] = lambda: False,
) -> Touch | None:
    """Shows the code until a key other than the network's is touched, or `is_over`."""
    must_open = not table.phones.site
    while True:
        fault = ""
        if must_open:
            table.show(replace(view(), note=_("Getting ready for phones."), is_opening=True))
            fault = await open_the_port(table, store)
        touch = None
        while not touch:
            if is_over():
                return None
            table.show(_with_the_code(table, view(), code, fault))
            touch = await table.next_touch(or_any_change=True)
        if touch is not PartyAct.HOTSPOT:
            return touch
        keep(store, KEY, _BY_HOTSPOT, not (table.phones.site and table.phones.site.hotspot))
        must_open = True


def _with_the_code(table: Table, view: Invitation, code: str, fault: str) -> Invitation:
    if not (site := table.phones.site):
        return replace(view, note=fault, can_stop=False)
    return replace(view, url=f"{site.url}/{code}", hotspot=site.hotspot, can_switch=site.can_switch)
