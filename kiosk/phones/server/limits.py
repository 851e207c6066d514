"""How much the server puts up with. The size of a message is `messages.MAX_BYTES`."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


# A connection is a WebSocket, or one request for a file. A whole table may share one address.
CONNECTIONS = 640  # well under the 1024 files that a process may have open
CONNECTIONS_PER_ADDRESS = 160
NEW_CONNECTIONS_PER_ADDRESS = Rate(at_once=1500, per_second=50)  # 60 pages, with their files

REQUEST_SECONDS = 10  # to send the headers, and to take the answer
UNSEATED_SECONDS = 120  # long enough to type a name
HEARTBEAT_SECONDS = 6  # of silence before a ping, which then has half as long to be answered
CLOSING_SECONDS = 1  # for a socket to take its last messages

MESSAGES_PER_SOCKET = Rate(at_once=60, per_second=20)
UNSENT_BYTES = 256 * 1024  # for one socket, which is then cut, and gets a fresh view if it returns

WRONG_CODES_PER_ADDRESS = Rate(at_once=10, per_second=0.5)  # all the codes would take eight weeks
WRONG_GUESSES_PER_SOCKET = 5  # codes and tokens together
