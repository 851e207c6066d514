"""How much the server puts up with."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


# A phone keeps two connections, and makes one for each file. A whole table may share one address.
CONNECTIONS = 640  # well under the 1024 files that a process may have open
CONNECTIONS_PER_ADDRESS = 240
NEW_CONNECTIONS_PER_ADDRESS = Rate(at_once=1500, per_second=50)  # 60 pages, with their files

REQUEST_SECONDS = 10  # to send a request, and to take the answer
SILENT_SECONDS = 6  # after which a page counts as asleep. One that is awake speaks every 2.
CLOSING_SECONDS = 1  # for a line to take its last messages
FAREWELL_SECONDS = 0.3  # the same, as the port closes

MESSAGES_PER_LINE = Rate(at_once=60, per_second=20)
UNSENT_BYTES = 256 * 1024  # for one line, which is then cut, and gets a fresh view if it returns

WRONG_CODES_PER_ADDRESS = Rate(at_once=10, per_second=0.5)  # all the codes would take eight weeks
WRONG_GUESSES_PER_LINE = 5  # codes and tokens together
