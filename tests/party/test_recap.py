"""The story of a game that is over."""

from random import Random

from kiosk.demo.runner import NAMES
from kiosk.engine.touches import Act, Flip
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host.day.finale import ending
from kiosk.party.host.script import host
from kiosk.party.recap.awards import awards
from kiosk.party.recap.pages import chapters
from kiosk.party.recap.turning_point import turning_point
from kiosk.party.rules import Accuse, FirstInfected, Infect, Leave, Vote
from kiosk.party.rules.options import Options
from kiosk.party.views.common import Arrow, PartyAct
from kiosk.party.views.ending import Ending, Flashback
from kiosk.voice.phrases import roll_call
from tests.party.random_play import record_of
from tests.party.table import DAY_ONE, EVERYTHING, NO_VOTE, PartyTable, all_for

# Bo begins it, and takes Di. Ann votes well, Cy is wronged, and Di turns on Bo.
WON = (
    *DAY_ONE,
    Vote({1: 2, 2: 3, 4: 3, 5: 3}),
    Infect(5),
    Vote({1: 2, 3: 2, 4: 2, 2: 3, 5: 3}),
    Vote({1: 5, 3: 5, 6: 5, 4: 1}),
    Vote({1: 4, 3: 4, 6: 4, 7: 4}),
)
LOST = (*DAY_ONE, Vote({1: 2, 2: 3, 4: 3}), Infect(5), Vote({2: 1, 4: 1, 5: 1, 1: 4}), Accuse(3))


def recap(table, turn=0):
    pages = chapters(table.game.record, table.party.called, turn)
    return [" ".join(line.text for line in page.lines) for page in pages], [p.view for p in pages]


def test_it_tells_each_night_and_vote_then_the_turning_point_and_the_awards():
    table = PartyTable(seats=8)
    table.game.play(FirstInfected(2))
    table.game.play(Infect(4), picks={1: 2, 2: 4, 3: 2, 4: 1})
    table.game.play(WON[2])
    table.game.play(Infect(5), picks={1: 2, 2: 6, 3: 2, 4: 5, 5: 1})
    for move in WON[4:]:
        table.game.play(move)
    told, pages = recap(table)
    assert told == [
        "Here is what really happened. It all began with Bo.",
        "On the 1st night. Bo infected Di.",
        "On the 1st day. Bo, Di and Ed voted for Cy. An innocent. Ann voted for Bo.",
        "On the 2nd night. The innocent suspected Bo. They were right.",
        "Di chose Ed.",
        "On the 2nd day. Ann, Cy and Di voted for Bo. A good catch. Bo and Ed voted for Cy.",
        "You voted again. Ann, Cy and Flo voted for Ed. Infected, and out. Di voted for Ann.",
        "Then, another vote. There were 4 votes for Di. The blood jumped.",
        "The turning point. On day 2, the closest catch of the game: Bo."
        " You won with 3 catches in a row, all on one day.",
        "The sharpest eye: Ann, who was on to them most often.",
        "The coldest blood: Di, who voted against a fellow infected.",
        "The most wronged: Cy, who drew the most votes while innocent.",
    ]
    assert pages[3].arrows == (Arrow(1, 2), Arrow(3, 2), Arrow(5, 1))
    assert pages[4].arrows == (Arrow(4, 5, by_infected=True),)
    assert [seat.name for seat in pages[4].ring.seats if seat.infected] == ["Bo", "Di", "Ed"]


def test_a_lost_game_turns_on_its_narrowest_escape_and_ballots_stand_in_for_suspicions():
    told, pages = recap(PartyTable(*LOST, last_chance="all"))
    assert "In the finale, Ann accused Cy. The mistake was Cy." in told
    assert any(
        page.endswith("chief suspicion fell on Bo and Di. They were right.") for page in told
    )
    [point] = [page for page in pages if page.eyebrow == "THE TURNING POINT"]
    assert (point.headline, point.detail) == ("Bo", "got away on day 1, by 1 to 2")


def test_a_victim_that_nobody_chose_is_put_down_to_chance_and_one_with_no_notes_is_not():
    table = PartyTable(*DAY_ONE, NO_VOTE)
    table.game.play(Infect(5), picks={2: 4})
    told, _ = recap(table)
    assert told[1::2] == [
        "On the 1st night. The infected took Di.",
        "On the 2nd night. Chance picked Ed.",
    ]
    assert told[-1] == "The game was never finished."


def test_no_award_is_given_that_was_not_earned():
    played = PartyTable(*DAY_ONE, Leave(2), Leave(4)).game.record
    assert awards(played, turning_point(played)) == []


def test_no_award_only_repeats_the_turning_point():
    misses = [move for victim in (5, 6, 7) for move in (Infect(victim), all_for(1))]
    moves = *DAY_ONE, all_for(4), *misses, Accuse(3)
    _told, pages = recap(PartyTable(*moves, seats=9, last_chance="all"))
    about_bo = [page.eyebrow for page in pages if page.headline == "Bo"]
    assert "THE TURNING POINT" in about_bo
    assert "AWARD: BEST LIAR" not in about_bo


def test_nobody_who_was_caught_is_said_to_have_got_away():
    moves = *DAY_ONE, all_for(1), Infect(5), all_for(1), *map(Accuse, (2, 4, 3))
    told, _ = recap(PartyTable(*moves, last_chance="all"))
    assert "The turning point. The infection reached Ed, who never drew a vote after that." in told


def test_three_games_running_have_every_page_in_different_words():
    table = PartyTable(*WON, seats=8)
    tellings = [recap(table, turn)[0] for turn in range(3)]
    assert all(len(set(wordings)) == 3 for wordings in zip(*tellings, strict=True))


def test_it_starts_by_itself_and_then_again_is_one_touch():
    table = PartyTable(*EVERYTHING)
    table.at(500, table.touch, PartyAct.AGAIN)
    assert table.perform(ending) is PartyAct.AGAIN
    pages = table.shown(Flashback)
    assert [page.page for page in pages] == list(range(1, pages[0].pages + 1))
    assert table.promised.issuperset(part for parts in table.all("speak") for part in parts)


def test_its_pages_can_be_turned_both_ways_and_it_can_be_left_and_heard_again():
    table = PartyTable(*EVERYTHING)
    on, back = Flip(1), Flip(-1)
    table.when(Flashback, table.touches, on, on, back, Act.DONE, Act.RECAP, Act.DONE, after=0)
    table.perform(ending)
    assert [page.page for page in table.shown(Flashback)] == [1, 2, 3, 2, 1]
    assert isinstance(table.view, Ending)


def test_the_recap_of_a_real_game_has_whom_the_infected_touched_at_night():
    table = PartyTable()
    table.watchers.append(Guests(table.clock, table, BotMinds(Random(1)), ()).see)
    table.perform(host)
    first, victim = table.game.state.turned[:2]
    night = next(page for page in recap(table)[1] if page.eyebrow == "NIGHT 1")
    assert night.arrows == (Arrow(first, victim, by_infected=True),)


def test_a_catch_after_a_tie_is_closer_than_a_landslide_and_the_winning_run_is_told():
    nights = FirstInfected(7), Infect(6), NO_VOTE, Infect(5), NO_VOTE, Infect(4)
    tie, runoff = Vote({1: 7, 2: 7, 3: 7, 4: 1, 5: 1, 6: 1}), Vote({2: 7, 3: 7, 8: 7, 9: 7, 10: 7})
    moves = *nights, tie, runoff, all_for(6), all_for(5), all_for(4)
    played = record_of(NAMES[:10], Options(), moves)
    [point] = [
        one for one in chapters(played, roll_call(NAMES[:10])) if "TURNING" in one.view.eyebrow
    ]
    assert (point.view.headline, point.view.detail) == ("Gus", "was caught on day 3, after a tie")
    assert point.gist.lines[-1].text == "You won with 4 catches in a row, all on one day."
