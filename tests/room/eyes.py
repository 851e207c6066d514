"""When a guest's eyes are open, going only by what the box says. They are a slow blinker."""

import math
import re

SLOWEST_BLINK = 2.0  # seconds, from the end of the words
_SECONDS_A_LETTER = 0.05  # as on the rig


def open_spells(events, name, *, has_a_phone, is_infected=False):
    """Returns each start and end of a spell in which this guest may be looking."""
    whom = ["Everyone", name, "If you have a phone" if has_a_phone else "If you have no phone"]
    whom += ["If you are infected"] * is_infected
    to_them = "|".join(map(re.escape, whom))
    opens = rf"({to_them}), (open your eyes|look|your ballot)"
    shuts = rf"({to_them}), close your eyes|^Eyes shut"
    spells, since = [], -math.inf
    for at, kind, said in events:
        if kind != "caption":
            continue
        reacts = at + _SECONDS_A_LETTER * len(said) + SLOWEST_BLINK
        if re.search(opens, said) or (has_a_phone and "Cup your phone" in said):
            since = at if since is None else since
        elif re.search(shuts, said) and since is not None:
            spells.append((since, reacts))
            since = None
        elif since is None and re.search(r"\b[Ss]top\b|day breaks", said):  # it sounds like the end
            spells.append((at, reacts))
    return spells if since is None else [*spells, (since, math.inf)]


def seen(events, spells):
    """Yields each view that was on the screen at any moment of those spells, with its time."""
    shows = [(at, view) for at, kind, view in events if kind == "show"]
    for (at, view), (ends, _next) in zip(shows, [*shows[1:], (math.inf, None)], strict=True):
        if any(at < until and since < ends for since, until in spells):
            yield at, view
