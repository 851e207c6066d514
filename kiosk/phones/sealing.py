"""Seals the messages between the box and one phone. The page's end is in sealing.js.

Each end makes a new key pair for each call, and they swap the public halves, so nobody who only
listens can work the key out. A sealed message is its number, and then NaCl's box of it.
"""

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

NUMBER_BYTES = 4
OVERHEAD = NUMBER_BYTES + 16  # bytes that sealing adds
PHONE_MESSAGE_BYTES = 512  # each is padded to this, so that its size says nothing

_FROM_THE_PHONE, _FROM_THE_BOX = b"\0", b"\1"  # a nonce's first byte


class BrokenSeal(Exception):
    """A key is no key, or a message has been altered, replayed or made up."""


class Seal:
    def __init__(self, *, is_the_box: bool) -> None:
        self._private = PrivateKey.generate()
        self.public_key = bytes(self._private.public_key).hex()
        ways = _FROM_THE_PHONE, _FROM_THE_BOX
        self._theirs, self._ours = ways if is_the_box else reversed(ways)
        self.sent = self.heard = 0  # the latest number, each way

    def agree(self, their_key: str) -> None:
        """Works out the key, which must come before any message."""
        try:
            self._box = Box(self._private, PublicKey(bytes.fromhex(their_key)))
        except (CryptoError, ValueError):
            raise BrokenSeal from None

    def seal(self, message: bytes) -> bytes:
        self.sent += 1
        number = self.sent.to_bytes(NUMBER_BYTES)
        return number + self._box.encrypt(message, _nonce(self._ours, number)).ciphertext

    def open(self, sealed: bytes) -> bytes:
        number, box = sealed[:NUMBER_BYTES], sealed[NUMBER_BYTES:]
        if int.from_bytes(number) <= self.heard:
            raise BrokenSeal
        try:
            message = self._box.decrypt(box, _nonce(self._theirs, number))
        except CryptoError:
            raise BrokenSeal from None
        self.heard = int.from_bytes(number)
        return message


def _nonce(way: bytes, number: bytes) -> bytes:
    return way + number.rjust(Box.NONCE_SIZE - 1, b"\0")
