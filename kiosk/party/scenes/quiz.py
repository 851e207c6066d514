"""A round of Questions: three are read, and all answer one on a count of three."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from kiosk.engine.record import Fields
from kiosk.engine.touches import Act
from kiosk.engine.views import View
from kiosk.language.messages import _
from kiosk.party.gathering import Gathering
from kiosk.party.text.quiz import lines
from kiosk.party.text.quiz.lines import QuestionSet
from kiosk.party.text.quiz.sets import ORDER, SETS
from kiosk.party.views.common import PartyAct
from kiosk.party.views.quiz import Quiz
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

# In seconds
TO_THINK = 1.5
A_COUNT = 0.8
TO_LOOK_ROUND = 1.5
TO_TAKE_IT_IN = 1.5

LESSONS = lines.HOW_NUMBERS_WORK, lines.HOW_TO_ANSWER

NUMBERS = 1, 2, 3  # of the questions in a set
_NOTE = "set"  # on a record's line of numbers
_TAG = "QUESTION_SETS"


def next_set(group: Gathering) -> dict[str, int]:
    """Takes the box's next set, and returns the note that says so in the record."""
    return {_NOTE: ORDER[group.next_turn(_TAG) % len(ORDER)]}


def set_noted(line: Fields) -> QuestionSet | None:
    noted = line.get(_NOTE)
    return SETS.get(noted) if isinstance(noted, int) else None


def latest_set(written: Sequence[Fields]) -> QuestionSet:
    """Returns the set of the latest round. One that has since been dropped gives way to another."""
    noted = next(line for line in reversed(written) if line["move"] == "numbers")
    return set_noted(noted) or SETS[ORDER[0]]


async def teach(group: Gathering) -> None:
    """Explains it and has the table try it, once an evening."""
    if said := group.if_unheard(*LESSONS):
        detail = _("Remember your number. The infected get one at random.")
        await group.announce(_("THIS GAME"), _("Questions"), detail, *said)
        if group.settings.teach is not False:
            await ask(group, lines.FOR_PRACTICE, lines.PRACTICE_NUMBER)


async def ask(
    group: Gathering,
    asked: QuestionSet,
    number: int,
    tell_again: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """Nothing is shown, said or rendered that depends on the number, until all have answered.

    `tell_again` tells everyone their number again. Without it, the round is only practice.
    """
    table = group.table
    view = Quiz(asked.way.label, asked.questions, practice_number=0 if tell_again else number)
    if not group.has_answered:  # or else a pause came after it, and nobody may answer twice
        if not await _put(group, view, asked, tell_again):
            return
        await table.wait(group.paced(TO_LOOK_ROUND))
    table.sound.play(Effect.CHIME)
    said = [group.line(lines.IT_WAS, n=number), *[asked.line(number)] * bool(tell_again)]
    await table.ask_briefly(
        replace(view, lit=number, is_revealed=True), *said, linger=TO_TAKE_IT_IN
    )
    group.has_answered = False


async def _put(
    group: Gathering,
    view: Quiz,
    asked: QuestionSet,
    tell_again: Callable[[], Awaitable[None]] | None,
) -> bool:
    """Reads the questions, and counts to three. Returns False if a touch skips it."""
    group.table.show(view)
    counted = [lines.NUMBER.line(n=n) for n in NUMBERS]
    reveals = (lines.IT_WAS.line(n=n) for n in NUMBERS)
    await group.table.sound.prepare([*counted, *map(asked.line, NUMBERS), *reveals])
    opening = [group.line(asked.way.phrase)]
    if view.practice_number:
        opening.insert(0, group.line(lines.PRACTICE, n=view.practice_number))
    while touch := await _read_out(group, view, asked, opening):
        if touch is Act.DONE:
            return False
        if touch is PartyAct.SHOW_SIDE and tell_again:
            await tell_again()
        else:
            opening = []

    def at(count: int) -> Quiz:
        group.has_answered = count == 3 and not view.practice_number
        return replace(view, count=count)

    await count_to_three(group, at, lines.NOW)
    return True


async def _read_out(
    group: Gathering, view: Quiz, asked: QuestionSet, opening: Sequence[Line]
) -> object:
    """Returns any touch that cuts it short."""
    steps = [
        (view, opening, 0.0),
        *(
            (replace(view, lit=n), [group.line(lines.NUMBER, n=n).heading(asked.line(n))], 0)
            for n in NUMBERS
        ),
        (view, [], group.paced(TO_THINK)),
        (view, [group.line(lines.ON_THREE)], 0),
    ]
    for shown, said, linger in steps:
        if touch := await group.table.ask_briefly(shown, *said, linger=linger):
            return touch
    return None


async def count_to_three(group: Gathering, view: Callable[[int], View], last: Phrase) -> None:
    """Counts on an even beat. The `last` phrase says three."""
    table = group.table
    counts = [group.line(lines.NUMBER, n=1), group.line(lines.NUMBER, n=2), group.line(last)]
    await table.sound.prepare(counts)
    for count, line in enumerate(counts, 1):
        table.show(view(count))
        table.sound.play(Effect.BEAT)
        table.start_saying(line)
        await table.wait(max(A_COUNT, table.sound.length(line)) if count == 3 else A_COUNT)
