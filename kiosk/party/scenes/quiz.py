"""A round of Questions: three are read, and all answer one on a count of three."""

from collections.abc import Callable, Sequence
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
        detail = _("Remember your number. The infected have to guess it.")
        await group.announce(_("THIS GAME"), _("Questions"), detail, *said)
        if group.settings.teach is not False:
            await ask(group, lines.FOR_PRACTICE, lines.PRACTICE_NUMBER, is_practice=True)


async def ask(
    group: Gathering, asked: QuestionSet, number: int, *, is_practice: bool = False
) -> None:
    """Nothing is shown, said or rendered that depends on the number, until all have answered."""
    table, view = (
        group.table,
        Quiz(asked.way.label, asked.questions, practice_number=number * is_practice),
    )
    table.show(view)
    counted = [lines.NUMBER.line(n=n) for n in (1, 2, 3)]
    reveals = (lines.IT_WAS.line(n=n) for n in (1, 2, 3))
    await table.sound.prepare([*counted, *map(asked.line, (1, 2, 3)), *reveals, lines.NOW.line()])
    opening = [group.line(lines.PRACTICE, n=number)] * is_practice + [group.line(asked.way.phrase)]
    while (touch := await _read_out(group, view, asked, opening)) is PartyAct.REPEAT:
        opening = []
    if touch is Act.DONE:
        return
    await count_to_three(group, lambda count: replace(view, count=count), lines.NOW)
    await table.wait(group.paced(TO_LOOK_ROUND))
    table.sound.play(Effect.CHIME)
    said = [group.line(lines.IT_WAS, n=number), *[asked.line(number)] * (not is_practice)]
    await table.ask_briefly(
        replace(view, lit=number, is_revealed=True), *said, linger=TO_TAKE_IT_IN
    )


async def _read_out(
    group: Gathering, view: Quiz, asked: QuestionSet, opening: Sequence[Line]
) -> object:
    """Returns any touch that cuts it short."""
    steps = [
        (view, opening, 0.0),
        *(
            (replace(view, lit=n), [group.line(lines.NUMBER, n=n), asked.line(n)], 0)
            for n in (1, 2, 3)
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
