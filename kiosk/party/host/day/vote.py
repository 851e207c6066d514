"""Taking the vote or the runoff that is due."""

from collections.abc import Sequence

from kiosk.engine.touches import Act, Touch
from kiosk.party import questions
from kiosk.party.channels.plan import Plan
from kiosk.party.channels.steps import Seats
from kiosk.party.host.day import bets
from kiosk.party.host.day.open_vote import out_loud
from kiosk.party.host.day.tallies import show_the_tally
from kiosk.party.host.party import Party, VoteUnderWay
from kiosk.party.rules import Vote
from kiosk.party.text import lines
from kiosk.party.views.day import Runoff, VoteClosed

NAMED_AT_MOST = 4  # of those who cast nothing
TO_OBJECT = 3.0  # seconds


async def hold_vote(party: Party) -> None:
    """Stores it, once the table has had its chance to take it back."""
    table, state, ring = party.table, party.game.state, party.ring()
    voters = _voting_order(party)
    vote = party.vote if party.vote and party.is_voting else VoteUnderWay(len(party.game.states))
    if vote is party.vote and vote.starts_again:
        await party.say(lines.VOTE_AGAIN_FROM_THE_START)
    party.vote = vote
    while True:
        if vote.cast is None:
            if state.tied:
                table.show(Runoff(ring))
                party.eyes_are_shut = True
                await party.say(lines.TIED_SLEEP, *state.tied)
            vote.cast, vote.late = await collect_ballots(party, voters, vote.named)
        closed = VoteClosed(ring, len(vote.cast), len(voters), tuple(vote.late))
        if party.eyes_are_shut:
            table.show(closed)
            await party.say(lines.TIED_WAKE, *state.tied)
            party.eyes_are_shut = False
        touch = await _last_word(party, vote, closed)
        if touch is Act.GO:
            notes = {"bets": standing} if (standing := bets.standing(party)) else {}
            party.game.play(Vote(vote.cast), **notes)
            party.has_seen_the_tally = bool(vote.named)
            party.bets = {}
            party.talk_left = None
            return
        vote.named, vote.cast = vote.named[:-1] if touch is Act.BACK else [], None


async def _last_word(party: Party, vote: VoteUnderWay, closed: VoteClosed) -> Touch:
    """Gives the table a moment to take the vote back. It waits only if a ballot is missing."""
    if vote.named:  # out loud, so all have watched it being counted
        return await show_the_tally(party, Vote(vote.cast or {}), can_undo=True)
    if not vote.late:
        said = party.line(lines.ALL_HAVE_VOTED)
        return await party.table.ask_briefly(closed, said, linger=party.paced(TO_OBJECT)) or Act.GO
    is_few = len(vote.late) <= NAMED_AT_MOST
    who = party.line(lines.NOT_CAST, *vote.late) if is_few else party.line(lines.MANY_NOT_CAST)
    return await party.table.ask(closed, who, party.line(lines.BALLOTS_IN, n=closed.ballots))


async def collect_ballots(
    party: Party, voters: Sequence[int], named: list[int | None]
) -> tuple[dict[int, int], Seats]:
    """Returns the ballots, and who was too late to cast one."""
    state, intro = party.game.state, []
    if state.places > 1 and not state.tied and party.is_unheard(lines.TOP_ARE_TESTED):
        intro.append(party.line(lines.TOP_ARE_TESTED, n=state.places))
    if state.fewest_ballots > 1:
        intro += party.if_unheard(lines.TWO_BALLOTS_TO_TEST)
    if party.votes_are_secret(state) and state.day:  # on day 0 it is only practice
        is_shown = party.ballots_are_shown(state)
        intro += party.if_unheard(lines.WILL_BE_SHOWN if is_shown else lines.SHOWN_AT_THE_END)
    question = questions.ballot(state, party.present, intro)
    if not party.votes_are_secret(state):
        return await out_loud(party, question, voters, named), ()
    answers = await Plan(party).ballots(question, voters)
    return answers.names, answers.late


def _voting_order(party: Party) -> list[int]:
    """Lists the voters clockwise, from one chair further left each day."""
    state = party.game.state
    return sorted(state.voters, key=lambda seat: (party.chair(seat) - state.day) % state.seats)
