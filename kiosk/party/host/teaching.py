"""Before a first game: the story and the rules, a practice night, and a practice vote.

Only the learners have anything to do. Each lesson returns whether they want the next one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiosk.engine.touches import Act
from kiosk.language.messages import _
from kiosk.party import questions, rules
from kiosk.party.channels.plan import Plan
from kiosk.party.channels.steps import Question, Seats
from kiosk.party.host.day.vote import NAMED_AT_MOST, collect_ballots
from kiosk.party.host.night import dusk
from kiosk.party.host.party import Party
from kiosk.party.scenes import quiz
from kiosk.party.text import lines
from kiosk.party.views.common import Arrow, PartyAct, Ring, Seat
from kiosk.party.views.night import Taken
from kiosk.party.views.practice import (
    PracticeResult,
    PracticeStep,
    PracticeVote,
    Story,
)
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

TO_SEE_THE_PICTURE = 0.5
_TRIES = 2


class _Page(NamedTuple):
    headline: str
    phrase: Phrase
    n: int
    ring: Ring
    arrows: tuple[Arrow, ...] = ()
    lit: tuple[int, ...] = ()


async def story(party: Party, learners: Sequence[int]) -> bool:
    pages, said = list(_pages(party)), []
    if len(learners) < len(party.present):
        said = list(party.lines(lines.FOR_NEWCOMERS, learners))
    with party.table.sound.ambience(Effect.WIND, party.settings.wind / 2):
        for number, page in enumerate(pages, 1):
            view = Story(page.ring, page.headline, page.arrows, page.lit, number, len(pages))
            said.append(party.line(page.phrase, n=page.n))
            if page.phrase in _VOTING_AGAIN.values() and (spares := party.options.spare_tests):
                said.append(party.line(lines.SPARE_TESTS, n=spares))
            if await party.table.ask_briefly(view, *said, linger=TO_SEE_THE_PICTURE):
                return False
            said = []
    return True


async def practice_choosing(party: Party, learners: Sequence[int]) -> bool:
    """Tries the way in which the first night's victim is chosen, and any other for later ones."""
    plan, state, said = Plan(party), party.game.state, [party.line(lines.PRACTICE_NIGHT)]
    first, later = (
        questions.victims(one, plan.equipment) for one in (state, replace(state, day=1))
    )
    for question in [first] if plan.first(first) is plan.first(later) else [first, later]:
        said += map(party.line, dusk.how_to_choose(plan, question))
        question = replace(question, title=_("Just practice"), is_practice=True)
        practise = _choose_together if plan.first(question).is_shared else _choose_apart
        with party.table.sound.ambience(Effect.WIND, party.settings.wind):
            if not await practise(party, question, learners, said):
                return False
        said = [party.line(lines.FROM_NIGHT_TWO)]
    return True


async def practice_sides(party: Party, learners: Sequence[int]) -> bool:
    """Tries the channels on which a side is told."""
    step = dusk.tonights_sides(party)
    said = list(map(party.line, Plan(party).explain(step)))
    with party.table.sound.ambience(Effect.WIND, party.settings.wind):
        if not await _explain(party, _("You learn your side"), "", said):
            return False
        for channel, seats in Plan(party).shares(step).items():
            if not await channel.practise_reveal(party, seats, _among(learners, seats)):
                return False
    return True


async def practice_vote(party: Party, learners: Sequence[int]) -> bool:
    table, ring = party.table, party.ring()
    if await table.ask(PracticeVote(ring), party.line(lines.PRACTICE_VOTE)) is Act.DONE:
        return False
    while True:
        ballots, _late = await collect_ballots(party, learners, [])
        silent = [seat for seat in learners if seat not in ballots]
        said = [party.line(lines.PRACTICE_RESULT)]
        if 0 < len(silent) <= NAMED_AT_MOST:
            said.append(party.line(lines.NOTHING_FROM, *silent))
        arrows = tuple(Arrow(*ballot) for ballot in sorted(ballots.items()))
        touch = await table.ask(PracticeResult(ring, arrows, tuple(learners)), *said)
        if touch is not PartyAct.VOTE_AGAIN:
            if party.options.questions:
                await quiz.teach(party)
            await party.announce("", _("Now for real"), "", party.line(lines.FOR_REAL))
            return True


LESSONS = (story, practice_choosing, practice_sides, practice_vote)


async def _explain(party: Party, headline: str, detail: str, said: Sequence[Line]) -> bool:
    view = PracticeStep(party.ring(), headline, detail)
    return not await party.table.ask_briefly(view, *said, linger=TO_SEE_THE_PICTURE)


async def _choose_together(
    party: Party, question: Question, learners: Seats, said: Sequence[Line]
) -> bool:
    """Practises a shared choice, in which the learners pretend to be the infected."""
    victim, channel = party.present[len(party.present) // 2], Plan(party).first(question)
    task = _("Listen first. Then pretend to be infected, and take {name}.", name=party.name(victim))
    said = [*said, party.line(lines.PRETEND, victim)]
    if not await _explain(party, _("The infected choose"), task, said):
        return False
    await channel.prepare(party, question.most)
    question = replace(question, infected=learners, most=1, practice_on=victim)
    for _try in range(_TRIES):
        answers = await channel.choose(party, question, party.present)
        if taken := rules.leaders(seat for named in answers.picks.values() for seat in named):
            party.table.show(Taken((party.ring()[taken[0]],), is_practice=True))
        await party.say(lines.PRACTICE_TAKEN if taken else lines.PRACTICE_NOBODY)
        if taken:
            break
    return True


async def _choose_apart(
    party: Party, question: Question, learners: Seats, said: Sequence[Line]
) -> bool:
    """Practises a private choice, in which each learner picks a suspect."""
    if not await _explain(party, headline := _("Everyone chooses"), "", said):
        return False
    shares, silent = Plan(party).shares(question), list[int]()
    is_mixed = len({channel.needs_shut_eyes for channel in shares}) > 1
    for channel, seats in reversed(shares.items()):  # as in a real night
        if trying := _among(learners, seats):
            await channel.prepare(party, question.most)
            if is_mixed:
                whose_turn = lines.PHONELESS_FIRST if channel.needs_shut_eyes else lines.PHONES_NEXT
                if not await _explain(party, headline, "", [party.line(whose_turn)]):
                    return False
            answers = await channel.choose(party, question, trying)
            silent += (seat for seat in trying if not answers.picks.get(seat))
    if 0 < len(silent) <= NAMED_AT_MOST:
        await party.say(lines.NOTHING_FROM, *sorted(silent))
    return True


def _among(learners: Seats, seats: Seats) -> Seats:
    return [seat for seat in learners if seat in seats]


def _pages(party: Party) -> Iterator[_Page]:
    """Yields the pages of the rules, each with an example ring as large as the real one."""
    real, options, a_night = party.ring(), party.options, party.options.victims
    size, last_chance_at = len(real.seats), rules.last_chance_at(party.game.state)
    first, second, third = 2, size // 2 + 2, size
    others = [seat for seat in range(1, size + 1) if seat not in (first, second, third)]

    def example(*infected: int, out: int = 0, cleared: int = 0) -> Ring:
        seats = [Seat(n, "", n == out, n in infected or n == out) for n in range(1, size + 1)]
        if cleared:
            seats[cleared - 1] = replace(seats[cleared - 1], cleared_on=2)
        return Ring(tuple(seats), infected=len(infected))

    copies = lines.STORY_COPIES if a_night == 1 else lines.STORY_COPIES_SEVERAL
    test = lines.STORY_TEST if options.places == 1 else lines.STORY_TEST_SEVERAL
    again = _VOTING_AGAIN[options.places == 1, options.one_test_on_day_one]
    turning = Arrow(first, third, True), Arrow(second, third, True)
    votes = tuple(Arrow(seat, first) for seat in others[:6])
    too_many = (first, second, third, *others[1:])[:last_chance_at]
    yield _Page(_("Antarctica, 1982"), lines.STORY_PLACE, 0, real)
    yield _Page(
        _("It looks like you"),
        copies,
        a_night,
        example(first, second),
        (Arrow(first, second, True),),
    )
    yield _Page(
        _("Victims change sides"), lines.STORY_VICTIMS, 0, example(first, second, third), turning
    )
    yield _Page(_("Vote. Test."), test, options.places, example(second, third, out=first), votes)
    yield _Page(
        _("Miss, and night falls"), again, 0, example(second, third, out=first, cleared=1), (), (1,)
    )
    yield _Page(_("Find them all"), lines.STORY_LAST_CHANCE, last_chance_at, example(*too_many))
    yield _Page(_("The finale"), lines.STORY_FINALE, 0, example(*too_many, cleared=1), (), (1,))


_VOTING_AGAIN = {  # by whether a vote tests just one, and whether day 1 has just one vote
    (True, True): lines.STORY_AGAIN,
    (True, False): lines.STORY_AGAIN_ANY_DAY,
    (False, True): lines.STORY_AGAIN_SEVERAL_LATER,
    (False, False): lines.STORY_AGAIN_SEVERAL,
}
