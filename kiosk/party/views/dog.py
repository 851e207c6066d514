"""The views that only The Dog has."""

from kiosk.engine.views import View
from kiosk.party.text import dog, help
from kiosk.party.views.common import AtRing


class DogStory(AtRing):
    topic = dog.HELP

    headline: str

    @property
    def scene(self) -> object:
        return DogStory, self.headline


class DogDawn(AtRing):
    topic = dog.HELP


class DogTalk(AtRing):
    topic = dog.HELP
    varies_by = ("is_the_last",)

    round: int
    is_the_last: bool
    seconds_left: int
    question: str


class Pointing(AtRing):
    """Everyone points on a count of three, and then each pointed finger is touched in."""

    topic = dog.HELP
    varies_by = ("voter",)

    count: int = 0
    voter: int | None = None
    can_go_back: bool = False

    @property
    def scene(self) -> object:
        return Pointing, self.voter


class DogPause(View):
    topic = help.PAUSE

    headline: str
    note: str
    settings: tuple[str, ...]  # each with its value

    @property
    def offers_languages(self) -> bool:
        return True
