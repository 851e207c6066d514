"""What asking by day and by night have in common."""

from collections.abc import Iterable, Mapping

from kiosk.engine.phone_views import Answer, Choice
from kiosk.party.channels.steps import Question
from kiosk.party.gathering import Gathering

SECOND_CHANCE = 10.0  # seconds

Replies = Mapping[int, Answer]


def has_chosen(answer: Answer | None) -> bool:
    return bool(answer and (answer.picks or answer.is_cast))


def asleep_among(group: Gathering, seats: Iterable[int]) -> tuple[int, ...]:
    online = group.table.phones.online
    return tuple(seat for seat in seats if seat not in online)


def choices_for(group: Gathering, question: Question, seat: int) -> tuple[Choice, ...]:
    return tuple(Choice(other, group.name(other)) for other in question.choices_of(seat))
