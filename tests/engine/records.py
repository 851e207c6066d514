"""A record with every lever and most roles, for the tests and the fuzzer."""

HEADER = {"format": 1, "game": "party", "seats": ["Ann", "Bo", "Cy", "Di", "Zoë"]}
OUTPOST = HEADER | {
    "seats": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"],
    "options": {
        "spare_tests": 1,
        "head_start": True,
        "roles": ["medic", "watch", "torch"],
        "events": True,
    },
}
OUTPOST_MOVES = [
    {"move": "deal", "roles": {"medic": 1, "watch": 2, "torch": 3}},
    {"move": "first_infected", "seat": 9},
    {"move": "first_infected", "seat": 8},
    {"move": "naming", "names": {"1": 9, "2": 4, "5": 6}},
    {"move": "infect", "seat": 7},
    {"move": "vote", "ballots": {"1": 9}},
    {"move": "naming", "names": {"2": 4}},
    {"move": "infect", "seat": 4},
    {"move": "walk_out", "seat": 6},
    {"move": "radio", "event": "tracks", "seats": [1, 5, 8]},
    {"move": "vote", "ballots": {"1": 5}},
    {"move": "burn", "seat": 8},
    {"move": "vote", "ballots": {"1": 7}},
]
