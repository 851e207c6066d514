"""What things are worth to the sensible bot. A search over simulated games found these."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A unit of work: a repair, a tank of fuel, a card, a token or a meal
    way_out: float = 1.43
    keys: float = 2.19
    item: float = 0.26
    weapon: float = 1.09
    weapon_once_exposed: float = 1.58
    token: float = 0.8
    meal: float = 2.2
    fuel_when_low: float = 0.62
    fuel_when_dry: float = 1.2
    mending: float = 0.75
    restarting: float = 2.69
    forecast: float = 0.7
    forecast_for_the_rescue: float = 1.39
    dormitory: float = 0.66
    splitting: float = 3.0  # suspects between the areas, so that a trace tells them apart
    habit: float = 0.25  # going back to last round's room

    # Costs
    suspicion: float = 0.37  # a step of it, far from the Threat
    nearness: float = 0.13  # how fast that grows, as the Threat comes close
    threat: float = 1.89  # a step of it
    sabotage: float = 0.65
    turning: float = 7.08
    infection: float = 3.48
    setting_a_die: float = 0.31

    # Thresholds
    worth_a_roll: float = -0.06
    jobs_left_to_test: float = 4.0  # it tests once the escape is this near
    steps_left_to_test: float = 1.56  # or a cube is this near the Threat
    doubt_to_test: float = 0.3  # or someone is this likely to be an Alien
    sure_enough: float = 0.8  # the chance of winning at which it leaves
    hurry: float = 0.12  # how far that drops for each character lost
