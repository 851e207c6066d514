"""Votes as the table may see them, just counted or looked up later."""

from collections import Counter

from kiosk.party.host.party import Party
from kiosk.party.rules import State, Vote
from kiosk.party.views import Count, PartyAct, Tallies


def votes_so_far(party: Party) -> list[tuple[State, Vote]]:
    return [(before, move) for before, move in party.game.history() if isinstance(move, Vote)]


def counts(party: Party, vote: Vote) -> tuple[Count, ...]:
    ring = party.ring()
    is_public = party.settings.show_ballots or not party.votes_are_secret
    shown = sorted(vote.ballots.items()) if is_public else []
    return tuple(
        Count(ring[seat], ballots, tuple(party.name(v) for v, named in shown if named == seat))
        for seat, ballots in Counter(sorted(vote.ballots.values())).most_common()
    )


async def look_up(party: Party) -> None:
    votes = votes_so_far(party)
    number = len(votes)
    while True:
        before, vote = votes[number - 1]
        view = Tallies(f"Day {before.day} {before.phase}", counts(party, vote), number, len(votes))
        touch = await party.table.ask(view)
        if touch.act is not PartyAct.TALLIES:
            return
        number = touch.number
