"""The story of a finished party game, or of The Dog, for its picture."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kiosk.engine.story import Lane, Passage, Section, Story
from kiosk.language.messages import _, _n, as_sentence, joined, listed, some
from kiosk.party.recap.asides import bets_won
from kiosk.party.recap.awards import awards
from kiosk.party.recap.dog import rounds_asked
from kiosk.party.recap.facts import Night, PartyRecord, nights, time_of, vote_titles, votes
from kiosk.party.recap.turning_point import turning_point
from kiosk.party.record.dog import DogGame
from kiosk.party.record.game import PartyGame, PartySetup
from kiosk.party.rules import Accuse, Lot, Side, State, Vote, leaders, rank
from kiosk.party.rules.moves import Burn, Leave
from kiosk.party.text import dog
from kiosk.party.text.roles import mask_of

_MOST_NAMED = 4  # of the players who got votes, or an award
_MOST_VOTERS = 9  # named for each


def story(game: PartyGame) -> Story:
    played, end, names = game.record, game.state, game.header["seats"]
    began = _("It began with {name}.", name=listed([names[s - 1] for s in end.first_infected]))
    unmasked = [mask_of(end, seat).at_the_end.fill(name=names[seat - 1]) for seat in end.traitors]
    humans_won, last = end.winner is Side.INNOCENT, time_of(played.states[-2]).number
    return Story(
        _("The innocent win") if humans_won else _("The infected win"),
        joined(" ", [_what_was_played(game), began, *unmasked]),
        humans_won,
        _("Day"),
        last,
        tuple(_lane(played, seat, _emblem(game.setup, seat)) for seat in range(1, end.seats + 1)),
        (
            Section(_("What happened"), tuple(_days(played))),
            Section(_("Highlights"), tuple(_moments(played))),
        ),
    )


def story_of_the_dog(game: DogGame) -> Story:
    end, names = game.state, dict(enumerate([dog.NAME, *game.header["seats"]]))
    assert end.infected is not None
    assert end.tested is not None
    humans_won = end.winner is Side.INNOCENT
    vote = next(move for move in game.moves if isinstance(move, Vote))
    result = _result(names[end.tested], is_infected=humans_won)
    it_was = _("It was {name}.", name=names[end.infected]) if end.infected else _("It was the dog.")
    passages = *_rounds(game, names), Passage(_("The test"), result, _ballots(vote, names))
    return Story(
        _("The innocent win") if humans_won else _("The Thing wins"),
        joined(" ", [_what_was_played(game), it_was]),
        humans_won,
        "",
        0,
        (),
        (Section(_("What happened"), passages),),
    )


def _rounds(game: DogGame, names: Mapping[int, str]) -> Iterator[Passage]:
    """Yields each round's question, with any other that the infected player was answering."""
    for round_number, move, asked in rounds_asked(game.record):
        others = [
            joined(": ", [names[seat], asked.questions[number - 1]])
            for seat, number in move.guesses.items()
            if number != move.number
        ]
        title = _("Round {number}", number=round_number)
        yield Passage(title, asked.questions[move.number - 1], joined(" ", others))


def _what_was_played(game: PartyGame | DogGame) -> str:
    return as_sentence(joined(", ", [game.setup.mode_name, game.date]))


def _moments(played: PartyRecord) -> Iterator[Passage]:
    def named(seats: Sequence[int]) -> str:
        return some([played.header["seats"][seat - 1] for seat in seats], _MOST_NAMED)

    point, bets = turning_point(played), bets_won(played)
    yield Passage(_("The turning point"), joined(" ", [named([point.seat]), point.detail]))
    for award in awards(played, point):
        yield Passage(award.title, joined(": ", [named(award.seats), award.detail]))
    if best := leaders(bets.elements()):
        won = _n("{n} bet won", "{n} bets won", bets[best[0]])
        yield Passage(_("The bets"), joined(": ", [named(best), won]))


def _night(night: Night, names: Mapping[int, str]) -> Passage:
    def taking(victim: int) -> str:
        if takers := [names[seat] for seat in night.attackers(victim)]:
            return _("{name} was taken by {names}.", name=names[victim], names=some(takers))
        return _("{name} was taken.", name=names[victim])

    said = joined(" ", [*map(taking, night.taken)]) if night.taken else _("Nobody was taken.")
    return Passage(_("Night {night}", night=night.before.day + 1), said)


def _emblem(setup: PartySetup, seat: int) -> int:
    return setup.emblems[seat - 1] if setup.emblems else seat


def _lane(played: PartyRecord, seat: int, emblem: int) -> Lane:
    steps = [(time_of(before).number, after) for before, _move, after in played.steps()]
    turned = next((day for day, after in steps if seat in after.turned), None)
    turned = 0 if seat in played.states[-1].first_infected else turned
    cleared = {after.cleared[seat] for _day, after in steps if seat in after.cleared}
    if Accuse(seat) in played.moves and turned is None:
        cleared.add(steps[-1][0])
    out = next((day for day, after in steps if seat in after.eliminated), None)
    return Lane(played.header["seats"][seat - 1], emblem, turned, tuple(sorted(cleared)), out)


def _days(played: PartyRecord) -> Iterator[Passage]:
    names = dict(enumerate(played.header["seats"], 1))
    every_night, titles = nights(played), vote_titles(vote[0] for vote in votes(played))
    for number, (before, move, after) in enumerate(played.steps()):
        day = time_of(before).number
        if number in every_night:
            yield _night(every_night[number], names)
        elif isinstance(move, Vote):
            is_a_tie = move.ballots and rank(before, move.ballots).tied
            untested = _("The vote is tied.") if is_a_tie else ""
            results = _results(after.tested, after, names) if after.tested else untested
            yield Passage(next(titles), results, _ballots(move, names))
        elif isinstance(move, Lot) and after.tested:
            yield Passage(_("Day {day} lot", day=day), _results(after.tested, after, names))
        elif isinstance(move, Accuse):
            assert before.accuser
            by = _("Accused by {name}", name=names[before.accuser])
            yield Passage(_("The finale"), _results([move.seat], after, names), by)
        elif isinstance(move, Burn | Leave):
            title = _("Burnt on day {day}") if isinstance(move, Burn) else _("Left on day {day}")
            yield Passage(title.fill(day=day), _results([move.seat], after, names))


def _ballots(vote: Vote, names: Mapping[int, str]) -> str:
    counts = Counter(sorted(vote.ballots.values())).most_common()
    ballots = sorted(vote.ballots.items())
    rows: list[str] = [
        _(
            "{name}: {n}, from {voters}",
            name=names[seat],
            n=n,
            voters=some([names[v] for v, to in ballots if to == seat], _MOST_VOTERS),
        )
        for seat, n in counts[:_MOST_NAMED]
    ]
    if rest := sum(n for _seat, n in counts[_MOST_NAMED:]):
        rows.append(_n("{n} ballot for others", "{n} ballots for others", rest))
    return joined("\n", rows) if rows else _("No ballots")


def _results(seats: Sequence[int], after: State, names: Mapping[int, str]) -> str:
    return joined(" ", [_result(names[seat], is_infected=seat in after.turned) for seat in seats])


def _result(name: str, *, is_infected: bool) -> str:
    words = _("{name} was found to be infected.") if is_infected else _("{name} was not infected.")
    return words.fill(name=name)
