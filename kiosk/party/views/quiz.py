"""The views of a round of Questions."""

from kiosk.party.text.quiz import lines
from kiosk.party.views.common import InGame


class Quiz(InGame):
    topic = lines.HELP
    varies_by = ("count", "is_revealed", "practice_number")

    way: str  # how to answer
    questions: tuple[str, ...]
    lit: int = 0  # the one that is being read; or, once it is revealed, the true one
    count: int = 0  # of three
    is_revealed: bool = False
    practice_number: int = 0
