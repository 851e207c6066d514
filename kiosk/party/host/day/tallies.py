"""Votes as the table may see them, just counted or looked up later."""

from collections import Counter

from kiosk.engine.touches import Act, OnItem, Touch
from kiosk.language.messages import _, some
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.recap.facts import vote_titles
from kiosk.party.rules import Phase, State, Vote
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Counting, Tallies, Tally, VoteCount
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line

# In seconds
SLOWEST_BALLOT = 0.8
FASTEST_BALLOT = 0.4  # at a large table. Any faster, and the ring would flicker.
ALL_THE_BALLOTS = 10.0
PAUSE_BEFORE_LAST_BALLOT = 0.7
TO_READ_IT = 3.0


async def tell_tally(party: Party, vote: Vote) -> None:
    """Counts a vote that is stored, unless the table saw its tally just before."""
    has_seen_it, party.has_seen_the_tally = party.has_seen_the_tally, False
    if not has_seen_it:
        await _show_ballots_one_by_one(party, vote)
        await show_the_tally(party, vote)


async def show_the_tally(party: Party, vote: Vote, *, can_undo: bool = False) -> Touch:
    """Goes on by itself, except to a runoff, where the tied must be ready to shut their eyes."""
    table, before = party.table, party.game.known
    after = rules.apply(before, vote)
    outcome, next_step, said = _outcome(party, vote, after)
    lit = after.tested or (*after.chosen, *rules.rank(before, vote.ballots).tied)
    view = Tally(party.ring(), counts(party, before, vote), lit, outcome, next_step, can_undo)
    if after.phase is Phase.RUNOFF:
        touch = await table.ask(view, *said)
    else:
        touch = await table.ask_briefly(view, *said, linger=party.paced(TO_READ_IT)) or Act.GO
    while touch is PartyAct.TALLIES:
        await browse_tallies(party, *[(before, vote)] * can_undo)
        touch = await table.ask(view)
    return touch


def votes_so_far(party: Party) -> list[tuple[State, Vote]]:
    return [(before, move) for before, move in party.game.history() if isinstance(move, Vote)]


def counts(party: Party, before: State, vote: Vote) -> tuple[VoteCount, ...]:
    ring = party.ring()
    shown = sorted(vote.ballots.items()) if party.ballots_are_shown(before) else []
    return tuple(
        VoteCount(ring[seat], ballots, tuple(party.name(v) for v, named in shown if named == seat))
        for seat, ballots in Counter(sorted(vote.ballots.values())).most_common()
    )


async def browse_tallies(party: Party, *unstored: tuple[State, Vote]) -> None:
    votes = [*votes_so_far(party), *unstored]
    number, titles = len(votes), list(vote_titles(before for before, _vote in votes))
    while True:
        before, vote = votes[number - 1]
        view = Tallies(titles[number - 1], counts(party, before, vote), number, len(votes))
        touch = await party.table.ask(view)
        if not isinstance(touch, OnItem):
            return
        number = touch.number


async def _show_ballots_one_by_one(party: Party, vote: Vote) -> None:
    """Shows the ballots one by one, unless a touch cuts that short."""
    ring, total = party.ring(), len(vote.ballots)
    is_open = party.ballots_are_shown(party.game.known)
    # Sorted by candidate before the shuffle, so that the order can't depend on who cast which.
    ballots = sorted(vote.ballots.items(), key=lambda ballot: ballot[::-1])
    party.shuffler.shuffle(ballots)
    step = min(max(ALL_THE_BALLOTS / max(total, 1), FASTEST_BALLOT), SLOWEST_BALLOT)
    for number, (voter, _named) in enumerate(ballots, 1):
        shown = tuple(named for _, named in ballots[:number])
        view = Counting(ring, shown, voter if is_open else None, total)
        party.table.sound.play(Effect.BALLOT)
        if await party.table.ask_briefly(
            view, linger=step + PAUSE_BEFORE_LAST_BALLOT * (number == total - 1)
        ):
            return


def _outcome(party: Party, vote: Vote, after: State) -> tuple[str, str, list[Line]]:
    """Returns the tally's headline, its button, and what is said."""
    before = party.game.known
    chosen, tied = rules.rank(before, vote.ballots)
    if len(after.tested) == 1 and before.places == 1 and not before.chosen:
        most = party.line(lines.MOST_VOTES, *after.tested, n=counts(party, before, vote)[0].ballots)
        return party.name(*after.tested), _("To the test"), [most]
    if after.tested:
        said = [party.line(lines.THE_REST_ARE_TIED)] if tied else []
        if not tied and not before.chosen and len(after.tested) < before.places:
            is_all = set(vote.ballots.values()) == set(after.tested)
            said = [party.line(lines.NOBODY_ELSE if is_all else lines.ONE_BALLOT_IS_TOO_FEW)]
        said[:0] = party.lines(lines.GO_TO_THE_TEST, after.tested)
        return some([party.name(seat) for seat in after.tested], 2), _("To the test"), said
    if not vote.ballots:
        outcome, said = _("No ballots"), [party.line(lines.NO_BALLOTS)]
    elif not tied:
        outcome, said = _("No agreement"), [party.line(lines.ONE_BALLOT_IS_TOO_FEW)]
    elif tied == before.living:
        outcome, said = _("All tied"), [party.line(lines.ALL_TIED)]
    else:
        said = [*party.lines(lines.SURE_TO_BE_TESTED, chosen)] if chosen else []
        said.append(party.line(lines.THE_REST_ARE_TIED if chosen else lines.A_TIE))
        sure = some([party.name(seat) for seat in chosen], 1)
        outcome = _("{names}, and a tie", names=sure) if chosen else _("A tie")
        said = [*said, *party.lines(lines.NAME, tied)]
    if after.phase is Phase.RUNOFF:
        is_new = party.is_unheard(lines.WHAT_A_RUNOFF_IS)
        next_step, phrase = (
            _("To the runoff"),
            lines.WHAT_A_RUNOFF_IS if is_new else lines.RUNOFF_NEXT,
        )
    elif after.phase is Phase.LOT:
        next_step, phrase = _("Draw the lot"), lines.LOT_NEXT
    else:
        next_step, phrase = _("End the day"), lines.NOBODY_TESTED
    return outcome, next_step, [*said, party.line(phrase)]
