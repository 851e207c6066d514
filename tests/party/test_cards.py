"""What a player is told in private is true, and says first what matters most."""

import pytest

from kiosk.party.host.cards import secret_of
from kiosk.party.host.night.dark import night
from kiosk.party.host.phone_day import day_views
from kiosk.party.rules.moves import Infect, Leave, Naming
from kiosk.party.views.channels import LapSlot
from tests.party.table import (
    ALL_OF_OUTPOST,
    DAY_ONE,
    NO_VOTE,
    OUTPOST,
    OUTPOST_DAWN_TWO,
    OUTPOST_DAY_ONE,
    OUTPOST_DUSK_TWO,
    PartyTable,
)


def card(seat, *moves, in_full=True):
    table = PartyTable(*moves, seats=9, options=OUTPOST)
    return secret_of(table.party, table.game.state, seat, in_full=in_full)


WATCH_IS_TAKEN = *OUTPOST_DUSK_TWO, Naming({1: 8, 2: 1}), Infect(2), Infect(5)


@pytest.mark.parametrize("in_full", [True, False])
def test_an_infected_watch_is_told_at_once_that_they_guard_nobody(in_full):
    assert card(2, *WATCH_IS_TAKEN, in_full=in_full).lines[-1] == "You guard nobody now."


def test_after_a_head_start_the_partner_who_knows_you_is_told_apart_from_the_victims():
    assert card(9, *OUTPOST_DAY_ONE).lines[-2:] == ("Allies: Hal", "Newly infected: Flo and Gus")
    assert not card(7, *OUTPOST_DAY_ONE).partners


def test_by_day_a_phone_lists_apart_the_allies_who_know_its_owner():
    table = PartyTable(*DAY_ONE, NO_VOTE, Infect(5), phones=[2])
    assert day_views(table.party)[2].card.lines == ("Allies: Di", "Newly infected: Ed")


@pytest.mark.parametrize("in_full", [True, False])
def test_the_sympathisers_card_leads_with_their_team(in_full):
    shown = card(3, *OUTPOST_DAY_ONE, in_full=in_full).card
    assert (shown.is_infected, shown.title) == (True, "TEAM INFECTED")
    assert "blood is clean" in " ".join(shown.lines)


def test_the_sympathisers_team_leads_in_a_lap_of_choices_and_at_the_end():
    table = PartyTable(*OUTPOST_DUSK_TWO, seats=9, options=OUTPOST, phones=[1])
    table.seat_guests(*OUTPOST_DAWN_TWO[-3:]).perform(night)
    sides = {view.secret.side for view in table.shown(LapSlot) if view.seat.number == 3}
    assert sides == {"TEAM INFECTED"}
    with table.game.telling():
        for seat in sorted(table.game.state.infected):
            table.game.play(Leave(seat))
    assert "Cy: the Sympathiser, with the infected" in day_views(table.party)[1].listings[0].rows


def test_a_torch_that_is_used_is_no_longer_held():
    assert "You hold the torch." in card(4, *ALL_OF_OUTPOST[:-2]).lines
    assert card(4, *ALL_OF_OUTPOST[:-1]).lines == ("Your torch is spent.",)
