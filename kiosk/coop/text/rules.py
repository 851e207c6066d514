"""The rules as the book gives them, in the game's own numbers."""

from collections.abc import Iterator
from fractions import Fraction

from kiosk.coop import labels
from kiosk.coop.pieces import Area, Phase
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.views import Entry
from kiosk.language.messages import _, joined


def of_the_variant(numbers: Numbers) -> Iterator[Entry]:
    yield Entry(
        _("Bad dice"),
        _(
            "Sabotage harms the room, and Threat brings it a step nearer. Either costs the"
            " action, unless that character pays 1 suspicion for each."
        ),
    )
    yield Entry(
        _("The Threat"),
        _(
            "It comes a step nearer after each round, and whoever it reaches turns Alien. So does"
            " the first whose suspicion rises to it."
        ),
    )
    yield Entry(
        _("Meeting"),
        _("Those who share a room gain suspicion, unless they hold a weapon."),
    )
    yield Entry(
        _("The Alien's turn"),
        _(
            "Once anyone has turned, it draws rooms each round. It puts 1 more Strength on each"
            " than there are characters, until none is left."
        ),
    )
    yield Entry(
        _("Darkness"),
        _(
            "While the generator is off, choose who acts before you roll. A torch rerolls each"
            " die once."
        ),
    )
    yield Entry(
        _("The escape"),
        _(
            "A loose Alien rolls as many dice as its Strength. Bad faces that block you: {n}.",
            n=numbers.faces_to_block,
        ),
    )


def of_the_house(numbers: Numbers) -> Iterator[Entry]:
    """Yields those that only the full game has."""
    yield Entry(
        _("Fighting"),
        _(
            "Your force is 1 for each character, {knife} more for a knife and {gun} for a gun."
            " Dynamite or a flamethrower drives it off, whatever its Strength.",
            knife=numbers.knife_force,
            gun=numbers.gun_force,
        ),
    )
    yield Entry(
        _("How a fight ends"),
        _(
            "A greater force wounds it. An equal one loses its actions. A lesser one loses a"
            " character too: {most} a round at most.",
            most=numbers.taken_a_round,
        ),
    )
    yield Entry(
        _("Holding the Threat back"),
        _("A hot meal holds it for a round. It falls back when someone turns, or you win a fight."),
    )
    yield Entry(
        _("Working together"),
        _("An action counts once for each character who is still standing in the room."),
    )
    tests = _(
        "A test takes a blood token, or a wire and a flamethrower charge. It comes after the"
        " round's chance to escape."
    )
    is_limited = numbers.blood_tests < numbers.characters
    most = _("Blood tests in a round: {n}.", n=numbers.blood_tests) if is_limited else ""
    yield Entry(labels.PHASES[Phase.TESTS], joined(" ", [tests, most]))
    yield Entry(
        labels.PHASES[Phase.DOGS],
        _(
            "Whoever is alone with a dog may be infected, unseen. Characters that it takes to"
            " kennel one: {n}.",
            n=numbers.to_kennel,
        ),
    )
    food = _(
        "Each night the crew eats {cooked} cooked food, or {raw} from tins. With neither,"
        " each roll next round loses a good face.",
        cooked=numbers.cooked_meal,
        raw=numbers.raw_meal,
    )
    tempers = _("All gain {n} suspicion too.", n=numbers.hunger_suspicion)
    yield Entry(
        labels.PHASES[Phase.FOOD], joined(" ", [food, tempers if numbers.hunger_suspicion else ""])
    )
    yield Entry(
        _("The cold"),
        _(
            "A machine takes 1 damage for each fuel that it lacks. While the boiler is off, the"
            " base freezes, faster in bad weather. At step {n}, all is lost.",
            n=numbers.freezing_track,
        ),
    )


def of_clues(numbers: Numbers) -> str:
    with_one, without = numbers.traces
    chance = Fraction(with_one, with_one + without * (len(Area) - 1) or 1)
    return _(
        "Each night, slime is found in one row of the map. The chance is {times} in {of} that the"
        " hidden Alien worked there. A dog's victim leaves none.",
        times=chance.numerator,
        of=chance.denominator,
    )


TO_WIN = Entry(
    _("To win"),
    _(
        "Leave with every human and no Alien. Or bring its Strength to 0, with a clean test for"
        " everyone."
    ),
)
