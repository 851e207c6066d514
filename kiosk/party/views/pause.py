"""The views of the pause menu."""

from kiosk.engine.views import View
from kiosk.party.text import help
from kiosk.party.views.common import Ring


class PauseMenu(View):
    topic = help.PAUSE

    headline: str
    note: str
    can_repeat: bool
    has_begun: bool  # until then, the seats can still be changed
    has_tallies: bool
    settings: tuple[str, ...]  # each with its value
    offers_phones: bool
    is_ready: bool = True  # not until everyone has had time to close their eyes

    @property
    def offers_languages(self) -> bool:
        return self.is_ready


class WhoLeaves(View):
    topic = help.PAUSE

    ring: Ring
    candidates: tuple[int, ...]


class WhosePhone(View):
    topic = help.PHONES

    ring: Ring
    owners: tuple[int, ...]
    out_of_reach: tuple[int, ...]


class WhoNeedsTime(View):
    topic = help.PAUSE

    ring: Ring
    lit: tuple[int, ...]


class PhoneAsks(View):
    topic = help.PHONES

    ring: Ring
    seat: int
