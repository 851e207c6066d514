import pytest

from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.views import Die
from kiosk.engine.touches import OnItem, OnKey
from kiosk.voice.effects import Effect
from tests.coop.play import REPAIR, SABOTAGE, THREAT, USE
from tests.rig import Rig


class Loaded:
    def __init__(self, faces):
        self.faces = list(faces)

    def choice(self, sides):
        assert self.faces[0] in sides
        return self.faces.pop(0)


def tray(store, faces, *touches, rig=None):
    """A key's name, or a die's number, stands for a touch on it."""
    rig = rig or Rig()
    rig.touches(
        *(OnItem(t) if isinstance(t, int) else OnKey(t) for t in touches),
        every=3,
    )
    rig.run(DiceTray(rig.room, store, Loaded(faces), numbers()).run())
    return rig


@pytest.mark.parametrize(
    ("faces", "touches", "meaning"),
    [
        ((USE, REPAIR, USE), (), "Take one action: Use or Repair."),
        ((USE, THREAT, THREAT), (), "2 bad dice. Cancel them, or suffer them?"),
        ((USE, THREAT, THREAT), ("suffer",), "The Threat advances 2. No action."),
        ((USE, THREAT, THREAT), ("cancel",), "Pay 2 suspicion. Take this action: Use."),
        ((USE, USE, SABOTAGE), (3, "pay"), "Pay 1 suspicion. Take this action: Use."),
        ((USE, USE, SABOTAGE), (3, "pay", 3, "pay", "suffer"), "Sabotage the room. No action."),
        ((THREAT, THREAT, SABOTAGE), (1, "pay", 2, "pay", 3, "pay"), "Pay 3 suspicion. No action."),
        ((REPAIR, REPAIR, THREAT), (3, "dormitory", "repair"), "Take this action: Repair."),
    ],
)
def test_the_tray_shows_and_says_what_a_roll_means(store, faces, touches, meaning):
    rig = tray(store, faces, "roll", *touches)
    assert rig.view.meaning == meaning
    assert meaning.endswith(rig.all("caption")[-1])
    assert rig.all("play") == [Effect.DICE]


def test_the_torch_rerolls_each_die_once_in_darkness_only_and_the_dormitory_sets_one(store):
    def offered(*touches):
        return [key.name for key in tray(store, [THREAT] * 4, *touches).view.keys]

    assert offered("roll", 1) == ["pay", "dormitory", "back"]
    assert offered("Darkness", "roll", 1, "torch", 2) == ["pay", "torch", "dormitory", "back"]
    assert offered("roll", 1, "torch", 2, "dormitory", "use", 1) == ["pay", "back"]


@pytest.mark.parametrize(("bad", "meaning"), [(2, "You get away"), (3, "blocked")])
def test_the_escape_roll_at_any_strength(store, bad, meaning):
    rig = tray(store, [THREAT] * bad + [USE] * 9, "Escape", "stronger", "stronger", "roll")
    assert len(rig.view.dice) == 7
    assert meaning in rig.view.meaning
    assert "43%" in rig.view.hint


def test_the_weather_die_is_marked_as_a_house_die(store):
    view = tray(store, ["storm"], "Weather", "roll").view
    assert (view.meaning, "not the official" in view.hint) == ("The weather: Storm.", True)


def test_a_button_rolls_and_a_roll_that_is_cut_short_is_still_there_afterwards(store):
    tray(store, [USE] * 3, "roll")
    rig = Rig(buttons=1)
    rig.at(1, rig.button, 1, True)
    rig.at(1.1, rig.stop)
    tray(store, [THREAT] * 3, rig=rig)
    view = tray(store, []).view
    assert ([die.face for die in view.dice], view.earlier) == ([THREAT] * 3, ((Die(USE),) * 3,))


def test_mashing_while_the_dice_tumble_rolls_once(store):
    rig = Rig(buttons=1)
    for at in (1, 1.2, 1.5, 1.6):
        rig.at(at, rig.button, 1, True)
        rig.at(at + 0.05, rig.touch, OnKey("roll"))
    assert tray(store, [USE] * 9, rig=rig).all("play") == [Effect.DICE]


def test_the_tray_is_as_it_was_left_after_going_home_or_to_another_tab(store):
    left = tray(store, [THREAT] * 8, "Escape", *["stronger"] * 3, "roll").view
    assert (len(left.dice), "At Strength 8" in left.hint) == (8, True)
    assert tray(store, []).view == tray(store, [], "Actions", "Escape").view == left


def test_the_dormitorys_choice_of_face_has_a_way_back(store):
    assert tray(store, [THREAT] * 3, "roll", 1, "dormitory").view.keys[-1].name == "back"
    view = tray(store, [], 1, "dormitory", "back").view
    assert ([die.face for die in view.dice], view.selected) == ([THREAT] * 3, None)


def test_an_earlier_roll_shows_what_was_cancelled(store):
    view = tray(store, [USE, THREAT, SABOTAGE, *[USE] * 3], "roll", 2, "pay", "roll").view
    assert [die.is_cancelled for die in view.earlier[0]] == [False, True, False]
