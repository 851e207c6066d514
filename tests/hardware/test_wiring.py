from pathlib import Path
from xml.etree import ElementTree

from hardware import plan
from kiosk import config


def test_the_default_plan_is_a_config_with_no_warning_and_its_diagram_shows_every_wire(
    kiosk, tmp_path
):
    result = kiosk("wiring", "--players", 12, "--out", tmp_path / "plan.svg")
    (tmp_path / "box.toml").write_text(result.stdout[result.stdout.index("[[seat]]") :])
    assert config.read(tmp_path / "box.toml") == config.Config(plan.default_plan(12))
    assert "1     GPIO4 (pin 7)     GPIO12 (pin 32)" in result.stdout
    labels = list(ElementTree.parse(tmp_path / "plan.svg").getroot().itertext())
    for seat in range(1, 13):
        assert labels.count(f"Button {seat}") == labels.count(f"Buzzer {seat}") == 2
    assert (labels.count("ULN2803"), labels.count("10 kΩ")) == (2, 12)


def test_the_manuals_diagram_has_the_resistors_too():
    drawn = ElementTree.parse(Path(__file__).parents[2] / "docs/makers/wiring.svg").getroot()
    assert list(drawn.itertext()).count("10 kΩ") == 12


def test_a_config_of_ones_own_is_shown_and_its_unwise_pins_are_named(kiosk, tmp_path, caplog):
    (tmp_path / "box.toml").write_text('[[seat]]\nbutton = 14\nbuzzer = 8\n[[seat]]\nkey = "a"')
    result = kiosk("--config", tmp_path / "box.toml", "wiring", "--out", tmp_path / "plan.svg")
    assert "2     key a             none" in result.stdout
    assert "seat 1: GPIO8 is pulled up at boot" in caplog.text
    assert "seat 1: GPIO14 is the serial console's" in caplog.text


def test_more_seats_than_the_header_has_pins_for_are_pointed_to_pods(kiosk):
    result = kiosk("wiring", "--players", 13)
    assert (result.returncode, "add pods" in result.stderr) == (2, True)
