from argparse import Namespace

import pytest

from hardware.station import Wiring
from kiosk import config
from kiosk.commands import dispatch
from kiosk.config import Config
from kiosk.errors import BadInput
from kiosk.phones.network.reach import PhonesConfig

CLEAN = """\
[screen]
width = 1024
height = 600
fullscreen = true

[[seat]]
button = 5

[[seat]]
button = "GPIO6"

[[seat]]
button = "BOARD40"
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "box.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return config.read(path)

    return read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.lower(),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.upper().replace("TRUE", "true"),
        CLEAN.replace("= 5", '= "5"').replace("1024", '"1024"').replace("true", '"true"'),
        CLEAN.replace('"GPIO6"', "\u201cGPIO 6\u201d"),
        CLEAN.replace('"GPIO6"', "\u2018GPIO6\u2019"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
    ],
    ids=range(12),
)
def test_a_config_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == Config((Wiring(5), Wiring(6), Wiring(21)), (1024, 600), fullscreen=True)


def test_an_empty_config_needs_no_hardware(read):
    assert read("") == Config()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[[seat]]\nbutton 5", "line 2"),
        ("[[seat]]\nbuton = 5", "seat 1: unknown key 'buton'; did you mean 'button'?"),
        ("[[seats]]\nbutton = 5", "did you mean 'seat'?"),
        ("[seat]\nbutton = 5", "two pairs of brackets"),
        ("[[seat]]\nbutton = 5\n[[Seat]]\nbutton = 6", "spelt in two ways"),
        ("[[seat]]", "seat 1: 'button' is missing"),
        ("[[seat]]\nbutton = 28", "seat 1: button: there is no pin 28"),
        ("[[seat]]\nbutton = true", "must be a pin"),
        ('[[seat]]\nbutton = "BOARD6"', "is GND, not a GPIO pin"),
        (
            '[[seat]]\nbutton = 5\n[[seat]]\nbutton = "BOARD29"',
            "seat 2: GPIO5 is already the button of seat 1",
        ),
        ("[screen]\nwidth = 10", "[screen]: 'width' must be 240 to 4096"),
        ("[coop]\ntrack_ned = 9", "[coop]: unknown key 'track_ned'; did you mean 'track_end'?"),
        ("[coop]\ntrack_end = 4", "'threat_start' (6) can't be more than 'track_end' (4)"),
        ("[coop]\nweapons = [1, 2]", "a list of 4 numbers"),
        ("[[seat]]\nbutton = 5\nbuzzer = 5", "seat 1: GPIO5 is already the button of seat 1"),
        ('[[seat]]\nkey = 2\n[[seat]]\nkey = "2"', "seat 2: key 2 is already the button of seat 1"),
        ('[[seat]]\nkey = "entr"', "did you mean 'enter'?"),
        ('[[seat]]\nkey = "a"\nbutton = 5', "not both"),
        ("[[pod]]\nport = 3", "pod 1: 'port' must be a path"),
        ("sound = 3", "[sound]: this must be a table"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a = " + "[" * 101 + "]" * 101, "the limit is 100 levels"),
        ("```toml\n[screen]\n```", "line 1, column 1): '```toml'"),
        ('[sound]\nlines = "nowhere"', "[sound]: 'lines' must be a folder"),
        ('[sound]\nlines = "~nobody\\u0000"', "[sound]: 'lines' must be a folder"),
        ("[phones]\nalowed = false", "[phones]: unknown key 'alowed'; did you mean 'allowed'?"),
        ('[phones]\nallowed = "no"', "[phones]: 'allowed' must be true or false"),
        ("[phones]\nport = 80", "[phones]: 'port' must be 1024 to 65535, not 80"),
        ("[phones]\nport = 65536", "'port' must be 1024 to 65535"),
        ("[phones]\nport = true", "'port' must be a whole number"),
        ("[phones]\nport = 6666", "browsers refuse"),
        ("[phones]\naddress = 3232235796", "[phones]: 'address' must be like"),
        ('[phones]\naddress = "box.local"', "'address' must be like"),
        ('[phones]\naddress = "192.168.1.20:8080"', "'address' must be like"),
        ('[phones]\naddress = "fe80::1"', "'address' must be like"),
        ('[phones]\naddress = "0.0.0.0"', "must be private, link-local or loopback"),
        ('[phones]\naddress = "172.32.0.1"', "and 172.32.0.1 is not"),
        ('[phones]\naddress = "100.64.0.7"', "and 100.64.0.7 is not"),
        ("#" * 70_000, "over the limit of 64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_config_is_refused_by_place_and_cause(read, content, cause):
    with pytest.raises(BadInput, match=r"box\.toml") as caught:
        read(content)
    assert cause in str(caught.value)


@pytest.mark.parametrize("address", ["10.0.0.2", "172.31.9.9", "169.254.3.4", "127.0.0.1"])
def test_phones_can_be_given_an_address_and_a_port(read, address):
    text = f'[Phones]\naddress = " {address}"\nport = "9000"'
    assert read(text).phones == PhonesConfig(allowed=True, address=address, port=9000)


def test_phones_can_be_forbidden(read):
    assert read("[phones]\nallowed = false").phones == PhonesConfig(allowed=False)


def test_keys_pins_and_pods_mix(read):
    text = '[[seat]]\nkey = "Space"\nbuzzer = 17\n[[seat]]\nkey = "JOY3"\n[[pod]]\nport = "/dev/x"'
    assert read(text) == Config((Wiring("spacebar", 17), Wiring("joy1.3")), pods=("/dev/x",))


@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "[[{}]]", "a = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a.", '"a" . '])
def test_a_key_of_endless_dots_is_refused_before_it_is_parsed(read, monkeypatch, shape, part):
    monkeypatch.setattr(config.tomllib, "loads", None)
    with pytest.raises(BadInput, match="nested too deeply"):
        read(shape.format(part * 10_000 + "a"))


def test_dots_in_a_comment_are_no_key(read):
    assert read(f"# {'so. ' * 200}\n[screen] # {'.' * 200}") == Config()


def test_a_mistake_elsewhere_does_not_let_forbidden_phones_in(tmp_path):
    (path := tmp_path / "config.toml").write_text("[phones]\nallowed = false\n[screen]\nwdith = 9")
    found = dispatch._read_config(Namespace(config=path, command="box"))
    assert ("wdith" in found.error, found.phones.allowed) == (True, False)
