"""The moment that decided a finished game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kiosk.language.messages import _, _n
from kiosk.party import rules
from kiosk.party.recap import facts, lines
from kiosk.party.recap.facts import PartyRecord
from kiosk.party.rules import Accuse, Burn, Leave, Lot, Side, State, Vote
from kiosk.party.text.roles.torch import BURNT_THE_LAST
from kiosk.voice.phrases import Phrase


@dataclass(frozen=True)
class TurningPoint:
    phrases: Sequence[Phrase]
    seat: int
    state: State
    detail: str
    ballots: Mapping[int, int] = field(default_factory=dict)
    margin: int = 0  # in ballots
    retells: int | None = None  # the number of the move whose page says the same
    is_unopposed: bool = False  # no ballot was against it, so it wasn't close


def turning_point(played: PartyRecord) -> TurningPoint:
    """Returns the narrowest catch if the innocent won, and the narrowest escape if they lost."""
    end, last = played.states[-1], played.moves[-1]
    if isinstance(last, Leave):
        return TurningPoint([lines.WALKED_OUT], last.seat, end, _("left, and that ended it"))
    if isinstance(last, Burn):
        return TurningPoint([BURNT_THE_LAST], last.seat, end, _("burnt, and that ended it"))
    if isinstance(last, Accuse) and end.winner is Side.INNOCENT and end.accuser:
        return TurningPoint([lines.STOOD_ALONE], end.accuser, end, _("got the finale right"))
    moments = list(_catches(played) if end.winner is Side.INNOCENT else _escapes(played))
    if moments := [moment for moment in moments if not moment.is_unopposed] or moments:
        # On a tie the later one wins, since more was at stake.
        return min(reversed(moments), key=lambda moment: moment.margin)
    seat = next(seat for seat in end.turned if seat in end.infected)
    state = next(state for state in played.states if seat in state.infected)
    return TurningPoint([lines.NEVER_NAMED], seat, state, _("drew no vote while infected"))


def winning_run(played: PartyRecord) -> int:
    """Counts the catches since the last miss or night, in a game that the last of them won."""
    caught = 0
    for before, move, after in played.steps():
        is_a_miss = not before.infected.issuperset(after.tested)
        is_broken = is_a_miss or after.day > before.day or isinstance(move, Accuse)
        caught = 0 if is_broken else caught + len(after.tested)
    return caught if played.states[-1].tested else 0


def _catches(played: PartyRecord) -> Iterator[TurningPoint]:
    chosen_in: dict[int, tuple[State, Vote, int]] = {}  # with the most ballots that fell short
    for at, (before, move, after) in enumerate(played.steps()):
        caught = [seat for seat in after.tested if seat in before.infected]
        if isinstance(move, Lot) and caught:
            detail = _("was caught on day {day}, by lot", day=before.day)
            yield TurningPoint([lines.LUCKY_CATCH], move.seat, before, detail, retells=at)
        elif isinstance(move, Vote):
            chosen, tied = rules.rank(before, move.ballots)
            rest = Counter(named for named in move.ballots.values() if named not in chosen)
            if not before.tied:  # a tie is as close as a vote comes, however its runoff goes
                chosen_in |= dict.fromkeys(
                    (*chosen, *tied), (before, move, max(rest.values(), default=0))
                )
            for seat in caught:
                state, vote, others = chosen_in[seat]
                ballots = list(vote.ballots.values()).count(seat)
                detail = _n(
                    "was caught on day {day}, by {votes} to {others}",
                    "was caught on day {day}, by {votes} to {others}",
                    ballots,
                    day=state.day,
                    votes=ballots,
                    others=others,
                )
                if not (margin := ballots - others):
                    detail = _("was caught on day {day}, after a tie", day=state.day)
                phrase = lines.CLOSE_CATCH if others else lines.CLEAR_CATCH
                yield TurningPoint(
                    [phrase], seat, state, detail, vote.ballots, margin, at, not others
                )


def _escapes(played: PartyRecord) -> Iterator[TurningPoint]:
    """Yields each escape from a test, by the infected who were still in at the end."""
    survivors = played.states[-1].infected
    for before, vote, _after in facts.votes(played):
        counts = Counter(vote.ballots.values())
        chosen, tied = rules.rank(before, vote.ballots)
        needed = min((counts[seat] for seat in (*chosen, *tied)), default=0)
        if not tied and len(chosen) < before.places:  # a place was empty
            needed = before.fewest_ballots
        for seat in sorted(survivors.intersection(before.infected, counts)):
            detail = _("got away on day {day}", day=before.day)
            margin = max(needed - counts[seat], 0)
            if margin and len(chosen) + len(tied) >= before.places:
                detail = _n(
                    "got away on day {day}, by {votes} to {others}",
                    "got away on day {day}, by {votes} to {others}",
                    counts[seat],
                    day=before.day,
                    votes=counts[seat],
                    others=needed,
                )
            phrases = lines.CLOSE_ESCAPE, lines.LET_IT_GO
            yield TurningPoint(phrases, seat, before, detail, vote.ballots, margin)
