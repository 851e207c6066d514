"""A desk and some views, which stand in for a game."""

from kiosk import names
from kiosk.engine.phone_views import Card, Choice, PhoneView, Refusal, Refused
from kiosk.errors import BadInput

CHOICES = (Choice(1, "Ann"), Choice(2, "Bo"), Choice(3, "Cy"))
BALLOT = PhoneView("Ann", "Vote", choices=CHOICES, cast="Cast")
NIGHT = PhoneView(
    "Ann",
    "Night",
    choices=CHOICES,
    picks=2,
    switch="Ready",
    cover="Hold",
    card=Card(False, "Innocent", ()),
)


class Desk:
    is_open_to_any_name = True

    def __init__(self, phones):
        self.phones = phones
        self.seated = {}  # each name's phone

    def names(self):
        return ["Remembered"]

    def seat(self, name, phone):
        try:
            self.seated[names.check(name, list(self.seated))] = phone
        except BadInput as error:
            raise Refused(Refusal.BAD_NAME, error.message) from None
        self.assign()

    def assign(self):
        """Only the newest gets a view, so that a join sends the others nothing."""
        self.phones.assign(list(self.seated.values()))
        self.phones.rest({len(self.seated): PhoneView(list(self.seated)[-1], "Seated")})
