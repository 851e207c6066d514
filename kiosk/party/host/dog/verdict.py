"""The end of The Dog: one vote, one test, and the ending."""

from collections import Counter
from dataclasses import replace

from kiosk.engine.phone_views import PhoneView
from kiosk.engine.recap import linger_or_recap
from kiosk.engine.touches import Act, OnSeat, Touch
from kiosk.language.messages import _
from kiosk.party import picture
from kiosk.party.channels.plan import Plan
from kiosk.party.channels.steps import Question, Seats
from kiosk.party.host.day import blood
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.recap.dog import chapters
from kiosk.party.rings import chapters_as_seated
from kiosk.party.rules import Lot, Side, Vote
from kiosk.party.rules.dog import DOG
from kiosk.party.scenes import quiz
from kiosk.party.text import dog, lines
from kiosk.party.text.quiz.lines import ON_THREE
from kiosk.party.views.channels import Purpose
from kiosk.party.views.common import Ring
from kiosk.party.views.day import Tally, Verdict, VoteClosed, VoteCount
from kiosk.party.views.dog import Pointing
from kiosk.party.views.ending import Ending
from kiosk.voice.effects import Effect


async def hold_the_vote(huddle: Huddle) -> None:
    """Stores it, with any lot, once the table has asked for the tally."""
    game, voters = huddle.game, huddle.present
    huddle.show_the_phones(_("The vote"), _("Watch the box."))
    while True:
        ballots, late = await (_in_secret if game.setup.secret_votes else _by_pointing)(huddle)
        said = [
            *(huddle.lines(lines.NOT_CAST, late) if late else ()),
            huddle.line(lines.BALLOTS_IN, n=len(ballots)),
        ]
        closed = VoteClosed(huddle.ring(), len(ballots), len(voters), late=tuple(late))
        if (not late and not game.setup.secret_votes) or await huddle.table.ask(
            closed, *said
        ) is Act.GO:
            break
    with game.as_one():
        game.play(Vote({voter: huddle.suspect_at(ballots[voter]) for voter in sorted(ballots)}))
        if game.state.tied:
            game.play(Lot(huddle.chance.choice(game.state.tied)))


async def _in_secret(huddle: Huddle) -> tuple[dict[int, int], Seats]:
    huddle.dog_has_a_place = True
    candidates, intro = (*huddle.present, huddle.dog), [huddle.line(dog.VOTE)]
    question = Question(Purpose.VOTE, candidates, _("Whom shall we test?"), intro)
    answers = await Plan(huddle).ballots(question, huddle.present)
    return answers.names, answers.late


async def _by_pointing(huddle: Huddle) -> tuple[dict[int, int], Seats]:
    """Everyone points at once, so that nobody can follow the others."""
    huddle.dog_has_a_place = False
    table, voters, view = huddle.table, huddle.present, Pointing(huddle.ring())
    table.show(view)
    for phrase in dog.VOTE, dog.POINT, ON_THREE:
        await huddle.say(phrase)
    await quiz.count_to_three(huddle, lambda count: replace(view, count=count), dog.KEEP_POINTING)
    named: list[int] = []
    while len(named) < len(voters):
        voter = voters[len(named)]
        asking = replace(view, voter=voter, can_go_back=bool(named))
        touch = await table.ask(asking, huddle.line(dog.POINTS_AT, voter))
        if touch is Act.BACK:
            named.pop()
        else:
            named.append(touch.seat if isinstance(touch, OnSeat) else huddle.dog)
    return dict(zip(voters, named, strict=True)), ()


async def tell_the_test(huddle: Huddle) -> None:
    """Tells the stored vote: the tally, and the hot wire."""
    huddle.dog_has_a_place = True
    table, end, ring = huddle.table, huddle.game.state, huddle.ring()
    assert end.tested is not None
    place, is_found = huddle.place_of(end.tested), end.winner is Side.INNOCENT
    moves = huddle.game.record.moves
    vote = next(move for move in moves if isinstance(move, Vote))
    counts = tuple(
        VoteCount(
            ring[huddle.place_of(seat)],
            n,
            tuple(huddle.name(v) for v, s in vote.ballots.items() if s == seat),
        )
        for seat, n in Counter(sorted(vote.ballots.values())).most_common()
    )
    said = [
        *[huddle.line(dog.TIED)] * isinstance(moves[-1], Lot),
        huddle.line(dog.TO_THE_TEST, place),
    ]
    await table.ask(Tally(ring, counts, (place,), huddle.name(place), _("To the test")), *said)
    await blood.hot_wire(table, ring, place, blood.HEARTBEATS)
    table.show(Verdict(ring, place, is_found, ""))
    table.sound.play(Effect.SHRIEK if is_found else Effect.CHIME)
    await table.wait(blood.SOUND_BEFORE_WORDS)
    if end.tested == DOG:
        await huddle.say(dog.DOG_WAS_INFECTED if is_found else dog.DOG_IS_CLEAN)
    else:
        await huddle.say(dog.PLAYER_IS_INFECTED if is_found else dog.PLAYER_IS_CLEAN, place)
    await table.wait(blood.TO_TAKE_IT_IN)


async def ending(huddle: Huddle) -> Touch:
    """Announces the winner, tells the recap, and returns what the table wants next."""
    huddle.dog_has_a_place = False
    table, game, end, score = huddle.table, huddle.game, huddle.game.state, huddle.game.score
    has_won = end.winner is Side.INFECTED
    ring = Ring(tuple(replace(s, infected=s.number == end.infected) for s in huddle.ring().seats))
    detail = (
        _("It was {name}.", name=huddle.name(end.infected))
        if end.infected
        else _("It was the dog.")
    )
    wins, tally = score.wins_of(game.header["seats"]), score.in_words
    table.show(view := Ending(ring, has_won, detail, wins, tally, end.infected == DOG))
    outcomes = {
        s: _("You have won.") if end.has_won(s) else _("You have lost.") for s in huddle.present
    }
    table.phones.rest(
        {s: PhoneView(huddle.name(s), detail, words) for s, words in outcomes.items()}
    )
    table.phones.share(picture.story_of_the_dog(game))  # now, since the table may go home at once
    table.sound.play(Effect.DOOM if has_won else Effect.RESCUE)
    await table.wait(blood.SOUND_BEFORE_WORDS)
    if has_won:
        await (
            huddle.say(dog.IT_WAS, end.infected)
            if end.infected
            else huddle.say(dog.DOG_WAS_INFECTED)
        )
    await huddle.say(dog.THING_WINS if has_won else lines.INNOCENT_WIN)
    game.close()
    pages = chapters_as_seated(chapters(game.record, huddle.called), game.setup)
    return await linger_or_recap(table, view, pages)
