"""The real server on loopback, with no game behind it: a test says what each phone shows."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from unittest import mock

from kiosk import names
from kiosk.engine.phone_views import Card, Choice, Listing, PhoneView, Refusal, Refused
from kiosk.engine.phones import Phones
from kiosk.errors import BadInput
from kiosk.language.messages import as_sentence
from kiosk.language.on_offer import Languages
from kiosk.phones.link import link_for
from kiosk.phones.network.reach import PhonesConfig
from kiosk.phones.server import limits
from tests.phones.browser import under_a_made_up_name


def choices(seated):
    return tuple(Choice(seat, name) for seat, name in enumerate(seated, 2))


INNOCENT = Card(False, "INNOCENT", ("Trust no one.",))
INFECTED = Card(True, "INFECTED", ("Newly infected: Flo",))
OTHERS = choices(["Bo", "Cy", "Di", "Ed", "Flo", "Gus"])
TALLY = Listing("Day 1: the vote", ("Gus: 4", "Cy: 2", "Ann: 1"))

SEATED = PhoneView("Ann", "Seat 1", "Look at the box.", leave="Not me")
TALK = PhoneView(
    "Ann",
    "Day 2",
    "2 of 7 are infected.",
    switch="Ready to vote",
    cover="Hold for my side",
    listings=(TALLY,),
    card=INNOCENT,
)
BALLOT = PhoneView(
    "Ann", "The vote", "Touch a name, then cast.", choices=OTHERS, cast="Cast", abstain="Abstain"
)
LOOK = PhoneView("Ann", "Night 2", is_dark=True, cover="Hold to see your card", card=INNOCENT)
NIGHT = replace(
    LOOK,
    detail="Touch a name.",
    choices=OTHERS,
    card=Card(False, "INNOCENT", ("Touch a suspect.",)),
)


class ScriptedBox:
    """It is also the desk."""

    def __init__(self):
        self.now = asyncio.get_running_loop().time
        link = link_for(PhonesConfig(address="127.0.0.1", port=0), Languages())
        self.phones = Phones(link, self.now, lambda: None)
        self.is_open_to_any_name = True
        self.remembered = ["Ann", "Bo"]
        self.seated = {}  # each name's phone
        self.code = ""

    @property
    def url(self):
        return f"{self.phones.site.url}/{self.code}"

    def names(self):
        return [name for name in self.remembered if name not in self.seated]

    def seat(self, name, phone):
        try:
            self.seated[names.check(name, list(self.seated))] = phone
        except BadInput as error:
            raise Refused(Refusal.BAD_NAME, as_sentence(str(error), capital=True)) from None
        self.phones.assign(list(self.seated.values()))
        self.phones.rest(
            {seat: replace(SEATED, name=name) for seat, name in enumerate(self.seated, 1)}
        )

    def unseat(self, phone):
        self.seated = {name: own for name, own in self.seated.items() if own != phone}
        self.phones.assign(list(self.seated.values()))

    def rest(self, view):
        self.phones.rest({1: view})

    def show(self, view):
        self.phones.show({1: view})


@asynccontextmanager
async def scripted_box():
    box = ScriptedBox()
    # A test may stop a page's clock, and with it the page's pings.
    with under_a_made_up_name(), mock.patch.object(limits, "SILENT_SECONDS", 600):
        await box.phones.open()
        try:
            with box.phones.joining(box) as box.code:
                yield box
        finally:
            await box.phones.close()
