"""The story of a finished party game, or of The Dog, for its picture."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kiosk.engine.story import Lane, Passage, Section, Story
from kiosk.language.messages import _, _n, as_sentence, joined, listed, some
from kiosk.party.recap.awards import awards
from kiosk.party.recap.facts import PartyRecord, time_of
from kiosk.party.record.dog import DogGame
from kiosk.party.record.game import PartyGame, PartySetup
from kiosk.party.rules import Accuse, Lot, Phase, Side, State, Vote
from kiosk.party.rules.moves import Burn, Leave
from kiosk.party.text import dog
from kiosk.party.text.roles import mask_of

_MOST_NAMED = 4  # of the players who got votes, and of the voters for each


def story(game: PartyGame) -> Story:
    played, end, names = game.record, game.state, game.header["seats"]
    began = _("It began with {name}.", name=listed([names[s - 1] for s in end.first_infected]))
    unmasked = [mask_of(end, seat).at_the_end.fill(name=names[seat - 1]) for seat in end.traitors]
    won = (
        Passage(one.title, joined(": ", [listed([names[s - 1] for s in one.seats]), one.detail]))
        for one in awards(played)
    )
    humans_won, last = end.winner is Side.INNOCENT, time_of(played.states[-2]).number
    return Story(
        _("The innocent win") if humans_won else _("The infected win"),
        joined(" ", [as_sentence(game.setup.mode_name), began, *unmasked]),
        humans_won,
        _("Day"),
        last,
        tuple(_lane(played, seat, _emblem(game.setup, seat)) for seat in range(1, end.seats + 1)),
        (Section(_("Votes and tests"), tuple(_days(played))), Section(_("Awards"), tuple(won))),
    )


def story_of_the_dog(game: DogGame) -> Story:
    end, names = game.state, dict(enumerate([dog.NAME, *game.header["seats"]]))
    assert end.infected is not None
    assert end.tested is not None
    humans_won = end.winner is Side.INNOCENT
    vote = next(move for move in game.moves if isinstance(move, Vote))
    result = _result(names[end.tested], is_infected=humans_won)
    it_was = _("It was {name}.", name=names[end.infected]) if end.infected else _("It was the dog.")
    passages = (Passage(_("The test"), result, _ballots(vote, names)),)
    return Story(
        _("The innocent win") if humans_won else _("The Thing wins"),
        joined(" ", [as_sentence(game.setup.mode_name), it_was]),
        humans_won,
        "",
        0,
        (),
        (Section(_("Votes and tests"), passages),),
    )


def _emblem(setup: PartySetup, seat: int) -> int:
    return setup.emblems[seat - 1] if setup.emblems else seat


def _lane(played: PartyRecord, seat: int, emblem: int) -> Lane:
    steps = [(time_of(before).number, after) for before, _move, after in played.steps()]
    turned = next((day for day, after in steps if seat in after.turned), None)
    cleared = {after.cleared[seat] for _day, after in steps if seat in after.cleared}
    out = next((day for day, after in steps if seat in after.eliminated), None)
    return Lane(played.header["seats"][seat - 1], emblem, turned, tuple(sorted(cleared)), out)


def _days(played: PartyRecord) -> Iterator[Passage]:
    names = dict(enumerate(played.header["seats"], 1))
    for before, move, after in played.steps():
        day = time_of(before).number
        if isinstance(move, Vote):
            title = _("Day {day} runoff") if before.phase is Phase.RUNOFF else _("Day {day} vote")
            results = _results(after.tested, after, names) if after.tested else ""
            yield Passage(title.fill(day=day), results, _ballots(move, names))
        elif isinstance(move, Lot) and after.tested:
            yield Passage(_("Day {day} lot", day=day), _results(after.tested, after, names))
        elif isinstance(move, Accuse):
            yield Passage(_("The finale"), _results([move.seat], after, names))
        elif isinstance(move, Burn | Leave):
            title = _("Burnt on day {day}") if isinstance(move, Burn) else _("Left on day {day}")
            yield Passage(title.fill(day=day), _results([move.seat], after, names))


def _ballots(vote: Vote, names: Mapping[int, str]) -> str:
    counts = Counter(sorted(vote.ballots.values())).most_common()
    rows: list[str] = [
        _(
            "{name}: {n}, from {voters}",
            name=names[seat],
            n=n,
            voters=some([names[v] for v, to in vote.ballots.items() if to == seat], _MOST_NAMED),
        )
        for seat, n in counts[:_MOST_NAMED]
    ]
    if rest := sum(n for _seat, n in counts[_MOST_NAMED:]):
        rows.append(_n("{n} ballot for others", "{n} ballots for others", rest))
    return joined("\n", rows) if rows else _("No ballots")


def _results(seats: Sequence[int], after: State, names: Mapping[int, str]) -> str:
    return joined(" ", [_result(names[seat], is_infected=seat in after.turned) for seat in seats])


def _result(name: str, *, is_infected: bool) -> str:
    words = _("{name} was infected.") if is_infected else _("{name} was not infected.")
    return words.fill(name=name)
