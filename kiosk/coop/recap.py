"""The pages of a co-op game's recap: the role cards, each round, the turning point, the awards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from kiosk.coop import labels
from kiosk.coop.pieces import Item, Side
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.state import Event, HowItEnded, News, State
from kiosk.coop.text import cast, lines
from kiosk.coop.text.cast import track
from kiosk.coop.views import Logbook
from kiosk.engine.recap import Chapter
from kiosk.engine.record import Record
from kiosk.engine.story import Lane, Passage, Section, Story
from kiosk.language.messages import Plural, _, _n, joined, listed
from kiosk.voice.effects import Effect

# How much each event helps the humans. The highlights and the turning point are chosen by these.
_WEIGHTS = {
    Event.TURNED: -5,
    Event.RESCUE_GONE: -4,
    Event.BLOCKED: -3,
    Event.COLD: -3,
    Event.DARK: -2,
    Event.FREEZING: -2,
    Event.PINNED: -2,
    Event.ATTACK: -1,
    Event.DOG_TAKEN: -1,
    Event.HUNGRY: -1,
    Event.OUT_OF_FUEL: -1,
    Event.SABOTAGE: -1,
    Event.SABOTAGE_ON_THE_BOARD: -1,
    Event.HELD_OFF: 1,
    Event.HUMAN: 1,
    Event.LIGHT: 2,
    Event.WARM: 2,
    Event.WOUNDED: 3,
    Event.DRIVEN_OFF: 3,
    Event.SOS: 3,
    Event.RESCUE_HERE: 3,
}
_ALIEN_TURNED = 5  # good news, since the holder of the Alien's card can no longer get aboard
_KEYS_FOUND = 3
_FULLY_REPAIRED = 2
_WORK = (Event.REPAIRED, Event.FUELLED, Event.COOKED, Event.BLOOD, Event.SOS, Event.ACTS)
_LOG = _("THE LOG")
_HIGHLIGHTS_PER_ROUND = 3
_MOST_JOINT_WINNERS = 2


def chapters(played: Record[State, Move]) -> list[Chapter]:
    end = played.states[-1]
    in_order = (part for state in played.states for part in _split_at_the_new_round(state))
    rounds = [list(states) for number, states in groupby(in_order, lambda s: s.round) if number]
    pages = [*_role_cards(played.states), *_clues(end), *map(_round, rounds)] if rounds else []
    if end.winner and rounds:
        pages += [*_turning_point(rounds, end.winner), *_awards(played)]
    return pages


def story(played: Record[State, Move]) -> Story:
    """Returns a finished game's, for its picture."""
    end, pages = played.states[-1], [chapter.view for chapter in chapters(played)]
    told = [
        (page, Passage(page.headline, joined(" ", page.notes)))
        for page in pages
        if isinstance(page, Logbook)
    ]
    log = tuple(passage for page, passage in told if page.eyebrow == _LOG)
    rest = tuple(
        Passage(page.eyebrow, passage.heading, passage.text)
        for page, passage in told
        if passage not in log
    )
    humans_won = end.winner is Side.HUMANS
    return Story(
        labels.WINNERS[Side.HUMANS if humans_won else Side.ALIEN],
        lines.ending(end).text,
        humans_won,
        _("Round"),
        end.round,
        tuple(_lane(played.states, who) for who in range(1, len(end.crew) + 1)),
        (Section(_("What happened"), log), Section(_("The truth, and the awards"), rest)),
    )


def _lane(states: Sequence[State], who: int) -> Lane:
    told = [
        (part.round, news)
        for s in states
        for part in _split_at_the_new_round(s)
        for news in part.news
    ]
    out = next((n for n, news in told if news.event is Event.TURNED and who in news.who), None)
    cleared = {n for n, news in told if news.event is Event.HUMAN and who in news.who}
    secrets = states[-1].secrets
    turned = 0 if who in secrets.aliens else dict(secrets.infected).get(who, out)
    return Lane(cast.name(states[-1], who), who, turned, tuple(sorted(cleared)), out)


def _split_at_the_new_round(state: State) -> Iterator[State]:
    """Yields the state as each round saw it, since one move can end a round and begin the next."""
    events = [news.event for news in state.news]
    if dawn := Event.ROUND in events and events.index(Event.ROUND):
        yield state.but(round=state.round - 1, news=state.news[:dawn])
    yield state.but(news=state.news[dawn:])


def _role_cards(states: Sequence[State]) -> Iterator[Chapter]:
    dealt, aliens = states[1], states[1].secrets.aliens
    if not dealt.is_companion:
        line = (lines.WAS_THE_ALIEN if aliens else lines.NO_ALIEN).line(
            n=len(aliens), who=cast.called(dealt, *aliens)
        )
        note = _n("This one was never human.", "These were never human.", len(aliens))
        note = note if aliens else _("The Alien's card was left in the box.")
        view = Logbook(
            track(dealt),
            _("THE ROLE CARDS"),
            _listed(dealt, aliens) or _("Nobody"),
            (note,),
            aliens,
        )
        yield Chapter(view, [line], Effect.SHRIEK if aliens else Effect.CHIME)


def _clues(end: State) -> Iterator[Chapter]:
    if not end.clues:
        return
    aliens = set(end.secrets.aliens)
    true = [str(clue.round) for clue in end.clues if aliens.intersection(clue.points_at)]
    false = [str(clue.round) for clue in end.clues if aliens.isdisjoint(clue.points_at)]
    was_true = Plural("True in round {rounds}.", "True in rounds {rounds}.")
    was_false = Plural("False in round {rounds}.", "False in rounds {rounds}.")
    notes = tuple(
        words.choose(len(rounds)).fill(n=len(rounds), rounds=listed(rounds))
        for words, rounds in ((was_true, true), (was_false, false))
        if rounds
    )
    title = _("{true} of {total} true", true=len(true), total=len(end.clues))
    line = lines.TRUE_CLUES.line(n=len(true)) if true else lines.NO_TRUE_CLUE.line()
    yield Chapter(Logbook(track(end), _("THE CLUES"), title, notes), [line])


def _round(states: Sequence[State]) -> Chapter:
    end = states[-1]
    said = [lines.tell(news, end) for news in _highlights(states)]
    said = said or [lines.QUIET_ROUND.line(end.round)]
    said += [lines.ending(end)] if end.winner else []
    view = Logbook(track(end), _LOG, _("Round {n}", n=end.round), tuple(line.text for line in said))
    return Chapter(view, [lines.tell(News(Event.ROUND, end.round), end), *said])


def _highlights(states: Sequence[State]) -> list[News]:
    """Returns the news that mattered most, in the order that it happened."""
    notable = dict(_weighed(states))
    weightiest = sorted(notable, key=lambda news: -abs(notable[news]))[:_HIGHLIGHTS_PER_ROUND]
    return [news for news in notable if news in weightiest]


def _weighed(states: Sequence[State]) -> Iterator[tuple[News, int]]:
    for state in states:
        for news in state.news:
            if news.event is Event.TURNED and news.who[0] in state.secrets.not_human:
                was_found = state.character(news.who[0]).found
                yield (
                    news._replace(event=Event.NOT_HUMAN if was_found else Event.UNMASKED),
                    _ALIEN_TURNED,
                )
            elif news.event is Event.STRIKE and state.is_companion:
                yield news, _WEIGHTS[Event.ATTACK]
            elif news.event is Event.REPAIRED and not news.n:
                yield news, _FULLY_REPAIRED
            elif (
                news.event is Event.CONTAGION and (*news.who, state.round) in state.secrets.infected
            ):
                yield news._replace(event=Event.INFECTED), _WEIGHTS[Event.TURNED]
            elif news.event is Event.FOUND and Item.KEYS in news.things:
                yield news, _KEYS_FOUND
            elif news.event in _WEIGHTS and (news.event is not Event.SABOTAGE or news.n):
                yield news, _WEIGHTS[news.event]


def _turning_point(rounds: Sequence[Sequence[State]], winner: Side) -> Iterator[Chapter]:
    """Returns the round that did most for the side that won, or that of a wrong boarding."""
    sign = 1 if winner is Side.HUMANS else -1

    def helped(states: Sequence[State]) -> dict[News, int]:
        return {news: sign * worth for news, worth in _weighed(states) if sign * worth > 0}

    was_the_boarding = rounds[-1][-1].ending in (HowItEnded.HUMAN_LEFT, HowItEnded.ALIEN_ABOARD)
    best = max(rounds, key=lambda states: sum(helped(states).values()))
    if (causes := helped(best)) or was_the_boarding:
        end = (rounds[-1] if was_the_boarding else best)[-1]
        cause = (
            lines.ending(end)
            if was_the_boarding
            else lines.tell(max(causes, key=causes.__getitem__), end)
        )
        view = Logbook(
            track(end), _("THE TURNING POINT"), _("Round {n}", n=end.round), (cause.text,)
        )
        yield Chapter(view, [lines.TURNING_POINT.line(n=end.round), cause], Effect.HEARTBEAT)


def _awards(played: Record[State, Move]) -> Iterator[Chapter]:
    worked: Counter[int] = Counter()
    paid: Counter[int] = Counter()
    fought: Counter[int] = Counter()
    for before, _move, after in played.steps():
        for news in after.news:
            if news.event in _WORK and before.actor:
                worked[before.actor] += 1
            elif news.event is Event.PAID:
                paid[news.who[0]] += news.n
            elif news.event is Event.DRIVEN_OFF:
                fought[news.who[0]] += 1
    jobs = Plural("{n} job done.", "{n} jobs done.")
    steps = Plural("{n} step of suspicion paid.", "{n} steps of suspicion paid.")
    stood = _("Stood and fought, and drove it off.")
    for title, phrase, scores, least, detail in (
        (_("AWARD: HARDEST WORKER"), lines.HARDEST_WORKER, worked, 2, jobs),
        (_("AWARD: MOST PUT UPON"), lines.MOST_SUSPECTED, paid, 2, steps),
        (_("AWARD: BRAVEST"), lines.BRAVEST, fought, 1, stood),
    ):
        most = max(scores.values(), default=0)
        best = sorted(who for who in scores if scores[who] == most)
        if most >= least and len(best) <= _MOST_JOINT_WINNERS:
            end = played.states[-1]
            note = detail.choose(most).fill(n=most) if isinstance(detail, Plural) else detail
            view = Logbook(track(end), title, _listed(end, best), (note,), lit=tuple(best))
            yield Chapter(view, [phrase.line(who=cast.called(end, *best))], Effect.CHIME)


def _listed(state: State, characters: Sequence[int]) -> str:
    return listed([cast.name(state, who) for who in characters])
