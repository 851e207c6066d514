"""The real server on loopback, with no game behind it: a test says what each phone shows."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from kiosk import names
from kiosk.engine.phone_views import Card, Choice, Listing, PhoneView, Private, Refusal, Refused
from kiosk.engine.phones import Phones
from kiosk.errors import BadInput
from kiosk.language.messages import as_sentence
from kiosk.language.on_offer import Languages
from kiosk.phones.link import link_for
from kiosk.phones.network.reach import PhonesConfig


def choices(seated):
    return tuple(Choice(seat, name) for seat, name in enumerate(seated, 2))


def with_secret(view, **private):
    return replace(view, private=replace(view.private, **private))


INNOCENT = Card(False, "INNOCENT", "Trust no one.")
INFECTED = Card(True, "INFECTED", "Newly infected: Flo")
OTHERS = choices(["Bo", "Cy", "Di", "Ed", "Flo", "Gus"])
TALLY = Listing("Day 1: the vote", ("Gus: 4", "Cy: 2", "Ann: 1"))

SEATED = PhoneView("Ann", "Seat 1", "Look at the box.")
TALK = PhoneView(
    "Ann",
    "Day 2",
    "2 of 7 are infected.",
    switch="Ready to vote",
    cover="Hold for my side",
    listings=(TALLY,),
    private=Private(card=INNOCENT),
)
BALLOT = PhoneView(
    "Ann", "The vote", "Touch a name, then cast.", choices=OTHERS, cast="Cast", abstain="Abstain"
)
NIGHT = PhoneView(
    "Ann", "Night 2", is_dark=True, choices=OTHERS, private=Private("Touch a suspect.")
)
LOOK = PhoneView(
    "Ann", "Your side", is_dark=True, cover="Hold your thumb here", private=Private(card=INNOCENT)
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

    def rest(self, view):
        self.phones.rest({1: view})

    def show(self, view):
        self.phones.show({1: view})


@asynccontextmanager
async def scripted_box():
    box = ScriptedBox()
    await box.phones.open()
    try:
        with box.phones.joining(box) as box.code:
            yield box
    finally:
        await box.phones.close()
