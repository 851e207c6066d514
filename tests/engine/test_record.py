"""Records, through `replay` and `export`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.engine import record
from kiosk.games import games
from kiosk.party.settings import Player
from kiosk.textfile import BadLine
from tests.engine.records import HEADER, OUTPOST, OUTPOST_MOVES
from tests.party.table import EVERYTHING, PartyTable

MOVES = [
    {"move": "first_infected", "seat": 3},
    {"move": "infect", "seat": 5, "time": "any extra key is fine"},
    {"move": "vote", "ballots": {"1": 3, "2": 3, "3": 1, "5": 2}},
    {"move": "infect", "seat": 1},
]
STANDING = {
    "phase": "vote",
    "day": 2,
    "infected": [1, 5],
    "eliminated": [3],
    "last_chance": False,
    "winner": None,
}


def text_of(*lines):
    return "".join(
        f"{line if isinstance(line, str) else record.write_line(line)}\n" for line in lines
    )


CLEAN = text_of(HEADER | {"options": {"tie": "runoff", "one_test_on_day_one": True}}, *MOVES)


@pytest.fixture
def replay(kiosk, tmp_path):
    def run(*contents, flags=("--json",)):
        paths = [tmp_path / f"{number}.jsonl" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return kiosk("replay", *paths, *flags)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", "  \n \n"),
        CLEAN.rstrip(),
        CLEAN.upper().replace("TRUE", "true"),
        CLEAN.replace(": 3", ': "3"').replace("true", '"True"'),
        CLEAN.replace('"move"', "\u201cmove\u201d"),
    ],
    ids="clean bom utf-16 crlf cr blank-lines no-newline capitals quoted curly".split(),  # noqa: SIM905
)
def test_a_record_reads_the_same_however_it_was_saved(replay, saved):
    result = replay(saved)
    assert (result.returncode, json.loads(result.stdout), result.stderr) == (0, STANDING, "")


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        (text_of(*MOVES), 1, "starts with a header"),
        (text_of(HEADER | {"format": 2}), 1, "unknown format 2"),
        (text_of(HEADER | {"format": True}), 1, "whole number"),
        (text_of(HEADER | {"game": "chess"}), 1, "unknown game 'chess'"),
        (text_of(HEADER | {"options": {"tye": "night"}}), 1, "did you mean 'tie'"),
        (text_of(HEADER | {"options": {"tie": "coin"}}), 1, "runoff, night"),
        (text_of(HEADER | {"options": {"one_test_on_day_one": 1}}), 1, "true or false"),
        *(
            (text_of(HEADER | {"options": options}), 1, cause)
            for options, cause in [
                ({"victims": 0}, "'victims' must be 1 to 12, not 0"),
                ({"victims": True}, "'victims' must be a whole number"),
                ({"victims": 3}, "'victims' of 3 needs 6 seats, not 5"),
                ({"victims": 2, "head_start": True}, "with 'head_start' needs 6 seats"),
                ({"spare_tests": 13}, "'spare_tests' must be 0 to 12, not 13"),
                ({"head_start": "yes"}, "'head_start' must be true or false"),
                ({"events": None}, "'events' must be true or false"),
                ({"roles": "medic"}, "'roles' must be a list"),
                ({"roles": ["medik"]}, "did you mean 'medic'"),
                ({"roles": ["torch", "Torch"]}, "names a role twice"),
                ({"roles": ["sympathiser"]}, "the sympathiser needs 7 seats, not 5"),
            ]
        ),
        *(
            (text_of(OUTPOST, move), 2, cause)
            for move, cause in [
                ({"move": "deal", "roles": ["medic"]}, "'roles' must be an object"),
                ({"move": "deal", "roles": {"medic": "Ann"}}, "the seat of the medic"),
                ({"move": "naming"}, "'names' is missing"),
                ({"move": "naming", "names": {"1": 2, "01": 3}}, "names someone twice"),
                ({"move": "radio", "event": "storm"}, "for 'event' 'storm'; use one of: static"),
                ({"move": "radio", "event": "tracks", "seats": 1}, "'seats' must be a list"),
            ]
        ),
        (text_of(HEADER | {"options": []}), 1, "'options' must be an object"),
        (text_of(HEADER | {"seats": "Ann"}), 1, "list of names"),
        (text_of(HEADER | {"seats": list("ABCD")}), 1, "5 to 60 seats, not 4"),
        (text_of(HEADER | {"seats": [f"P{n}" for n in range(61)]}), 1, "not 61"),
        (text_of(HEADER | {"seats": [*"ABCD", " "]}), 1, "seat 5: the name is empty"),
        (
            text_of(HEADER | {"seats": [*"ABCD", "b"]}),
            1,
            "seat 5: the name 'b' is already taken, by seat 2",
        ),
        (text_of(HEADER | {"seats": [*"ABCD", "x" * 17]}), 1, "limit of 16"),
        (text_of(HEADER | {"seats": [*"ABCD", 5]}), 1, "seat 5: a name must be text"),
        (text_of(HEADER, "", "{move}"), 3, "not JSON"),
        (text_of(HEADER, "[1]"), 2, "JSON object"),
        (text_of(HEADER, "[" * 100_000), 2, "nested too deeply"),
        (text_of(HEADER, '{"a": ' * 101 + "1" + "}" * 101), 2, "the limit is 100 levels"),
        (text_of(HEADER, "// a note"), 2, "at column 1 of '// a note'"),
        (text_of(HEADER, '{"seat": ' + "9" * 5000 + "}"), 2, "too many digits"),
        (text_of(HEADER, {"move": "first_infected"}), 2, "'seat' is missing"),
        (text_of(HEADER, {"move": "first_infected", "seat": 1.5}), 2, "whole number"),
        (text_of(HEADER, {"move": "dance"}), 2, "unknown move"),
        (text_of(HEADER, MOVES[1]), 2, "illegal move: 'first_infected' is due"),
        (text_of(HEADER, *MOVES[:2], '{"move": "vote", "ballots": {"1": 2, "1": 3}}'), 4, "twice"),
        (text_of(HEADER, *MOVES[:2], {"move": "vote", "ballots": {"1": 2, "01": 3}}), 4, "twice"),
        (text_of(HEADER, *MOVES[:2], {"move": "vote", "ballots": {"Ann": 2}}), 4, "voter's seat"),
        (text_of(HEADER, MOVES[0]).encode() + b"\xff", 3, "UTF-8"),
        (" " * (record.MAX_BYTES + 1), 1, "over the limit"),
    ],
    ids=lambda value: "" if len(str(value)) > 40 else None,
)
def test_a_bad_record_is_refused_by_line_and_cause(replay, content, line, cause):
    result = replay(content)
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["line"]) == (2, line)
    assert cause in answer["error"]
    assert "0.jsonl" in result.stderr
    assert answer["error"] in result.stderr


def test_several_files_give_a_line_each_in_order(replay):
    result = replay(CLEAN, "nonsense", text_of(HEADER))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer.get("phase") for answer in answers] == ["vote", None, "first_night"]
    assert result.returncode == 2


def test_replay_tells_the_story(replay):
    assert replay(CLEAN, flags=()).stdout.splitlines() == [
        "Ann, Bo, Cy, Di and Zoë sit down.",
        "Night 1: Cy is the first infected.",
        "Night 1: Zoë is infected.",
        "Day 1: 2 of 5 are infected.",
        "  Vote: Cy 2, Ann 1, Bo 1.",
        "  Cy is infected, and is out.",
        "Night 2: Ann is infected.",
        "Day 2: 2 of 4 are infected.",
        "The game is not over: the vote is next.",
    ]


def test_replay_tells_of_levers_roles_and_events(replay):
    assert replay(text_of(OUTPOST, *OUTPOST_MOVES), flags=()).stdout.splitlines()[1:] == [
        "Ann is the Medic.",
        "Bo is the Watch.",
        "Cy is the Torch.",
        "Night 1: Ida is a first infected.",
        "Night 1: Hal is a first infected.",
        "Night 1: the Medic examines Ida.",
        "Night 1: Gus is infected.",
        "Day 1: 3 of 9 are infected.",
        "  Vote: Ida 1.",
        "  Ida is infected, and is out.",
        "Night 2: the Watch guards Di.",
        "Night 2: Di is attacked, but guarded.",
        "Day 2: 2 of 8 are infected.",
        "  Flo leaves, and was innocent.",
        "  Radio: tracks (Ann, Ed and Hal).",
        "  Vote: Ed 1.",
        "  Ed is innocent.",
        "  A spare test is used.",
        "  The Torch burns Hal, who was infected.",
        "  Vote: Gus 1.",
        "  Gus is infected, and is out.",
        "The innocent win.",
    ]


def test_what_export_writes_replay_reads(kiosk, replay, store, tmp_path):
    names = ["O'Brien", '"; DROP TABLE--', "[b]Al", "李雷", "{n}", "a\\b"]
    PartyTable(*EVERYTHING, players=[Player(name) for name in names], store=store)
    PartyTable(store=store)
    first, latest = (
        kiosk("--data-dir", tmp_path, "export", *flags).stdout for flags in (["--game", 1], [])
    )
    assert json.loads(first.splitlines()[0])["seats"] == names
    assert json.loads(replay(first).stdout)["winner"] == "innocent"
    assert "The lot falls on [b]Al." in replay(first, flags=()).stdout
    assert json.loads(replay(latest).stdout)["phase"] == "first_night"
    assert "there is no game 3" in kiosk("--data-dir", tmp_path, "export", "--game", 3).stderr


def test_a_record_can_be_piped_in():
    command = [sys.executable, "-m", "kiosk", "replay", "-", "--json"]
    assert json.loads(subprocess.check_output(command, input=CLEAN.encode())) == STANDING


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["1", "tie", ""]), inner)
    ),
    max_leaves=6,
)


@given(
    st.integers(0, 4),
    st.sampled_from(["format", "game", "seats", "options", "move", "seat", "ballots"]),
    ANY_JSON,
)
@pytest.mark.slow
def test_any_value_in_any_place_is_read_or_refused_at_or_after_its_line(number, key, value):
    lines = [HEADER, *MOVES]
    lines[number] = lines[number] | {key: value}
    try:
        outcome = len(record.read(map(json.dumps, lines), games().rulebooks).states)
    except BadLine as error:
        outcome = error.line
    assert number < outcome <= 5


@given(
    st.integers(0, len(OUTPOST_MOVES)),
    st.sampled_from(["roles", "names", "event", "seats", *OUTPOST["options"], "victims"]),
    ANY_JSON,
)
def test_so_is_any_value_for_a_lever_a_role_or_an_event(number, key, value):
    lines = [OUTPOST, *OUTPOST_MOVES]
    change = {key: value} if number else {"options": OUTPOST["options"] | {key: value}}
    lines[number] = lines[number] | change
    try:
        outcome = len(record.read(map(json.dumps, lines), games().rulebooks).states)
    except BadLine as error:
        outcome = error.line
    assert number < outcome <= len(lines)


def test_the_manuals_example_prints_what_the_manual_says(replay):
    manual = (Path(__file__).parents[2] / "docs/developers/record.md").read_text()
    example, _numbers, answer, the_dog = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)[:4]
    assert replay(example).stdout == answer
    assert json.loads(replay(the_dog).stdout)["winner"] == "innocent"


def test_a_leave_in_an_older_record_is_a_walk_out(replay):
    old, new = (
        replay(text_of(HEADER, *MOVES[:2], {"move": move, "seat": 1}), flags=()).stdout
        for move in ("leave", "walk_out")
    )
    assert old == new
    assert "Ann leaves, and was innocent." in old
