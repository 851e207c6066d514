"""Players' names: which are allowed, and how they are said."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from kiosk.errors import BadInput, quoted
from kiosk.language.letters import scripts, shaping
from kiosk.language.messages import _, _n

MAX_LENGTH = 16  # letters, as a reader counts them
MAX_SIGNS = 32  # with their vowel signs and accents counted apart
MAX_RESPELLING = 24

# What a voice reads sign by sign, at a length that would slow every sweep and lap.
_SPELT_OUT = re.compile(r"\d{4}|[b-df-hj-np-tv-xz]{7}", re.IGNORECASE)
# Before a space, a voice takes it for the word "a". Before a hyphen, it is the letter.
_INITIAL_A = re.compile(r"(?<![\w'])(A|a(?= \w\b)) ")
# Marks of stress and length, and the difference between M and N, are lost in a noisy room.
_UNHEARD = str.maketrans("m", "n", "\u02c8\u02cc\u02d0 ")
_ALIKE = 0.8


def key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_too_long(text: str, most_letters: int) -> bool:
    if len(text) <= most_letters:
        return False
    import regex  # slow to load, and few names need it

    return len(text) > MAX_SIGNS or len(regex.findall(r"\X", text)) > most_letters


def check(name: str, others: Sequence[str] = ()) -> str:
    """The name, tidied, or `BadInput` if it can't sit at a table with `others`."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds & {"Cc", "Cs"}:
        raise BadInput(_("the name {name} holds a control character", name=quoted(name)))
    if not any(kind[0] in "LNPS" for kind in kinds):
        raise BadInput(_("the name is empty"))
    if is_too_long(name, MAX_LENGTH):
        raise BadInput(
            _n(
                "the name {name} is over the limit of {most} letter",
                "the name {name} is over the limit of {most} letters",
                MAX_LENGTH,
                name=quoted(name),
                most=MAX_LENGTH,
            )
        )
    for seat, other in enumerate(others, 1):
        if key(other) == key(name):
            words = _("the name {name} is already taken, by seat {seat}")
            raise BadInput(words.fill(name=quoted(name), seat=seat))
    return name


def check_new(name: str, others: Sequence[str] = ()) -> str:
    """Like `check`, and it must be plain to see and unlike the others. A stored one need not be."""
    from kiosk.language.letters import looks  # slow to load

    name = check(name, others)
    if not shaping.can_draw(name):
        if not shaping.is_installed():
            raise BadInput(_("the box can't draw those letters until it is installed again"))
        sign = next((sign for sign in name if not shaping.can_draw(sign)), name[0])
        words = _("none of the box's fonts has sign number {number} of that name (U+{code})")
        raise BadInput(words.fill(number=name.index(sign) + 1, code=f"{ord(sign):04X}"))
    if sign := looks.unseen_sign(name):
        words = _("that name holds a sign that can't be seen (U+{code})")
        raise BadInput(words.fill(code=f"{ord(sign):04X}"))
    if looks.has_a_pile_of_marks(name):
        raise BadInput(_("that name has too many marks on one letter"))
    if twin := next((other for other in others if looks.alike(name, other)), None):
        raise BadInput(_("that name looks just like {name}, who has a seat", name=twin))
    return name


def check_all(names: Iterable[object]) -> tuple[str, ...]:
    seated: list[str] = []
    for seat, name in enumerate(names, 1):
        try:
            if not isinstance(name, str):
                raise BadInput(f"a name must be text in quotes, not {quoted(name)}")
            seated.append(check(name, seated))
        except BadInput as error:
            raise BadInput(f"seat {seat}: {error}") from None
    return tuple(seated)


def spoken(name: str) -> str | None:
    """The name as a voice can say it within a beat, or None if none can."""
    name = unicodedata.normalize("NFC", name).replace("\u2019", "'")
    if scripts.language_of(name) and not _SPELT_OUT.search(name):
        kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in name)
        return " ".join("".join(kept).split())
    signs = (c for c in name if not unicodedata.combining(c))  # an accent splits no word
    words = "".join(c if c.isalnum() or c == "'" else " " for c in signs)
    letters = [c for c in words if c.isalnum()]
    from anyascii import anyascii  # which the first frame doesn't need

    has_a_sound = any(sign.isalnum() for sign in anyascii(words))  # a click's letter has none
    latin = all(c.isascii() or unicodedata.name(c, "").startswith("LATIN") for c in letters)
    if not has_a_sound or not latin or _SPELT_OUT.search(words):
        return None
    return _INITIAL_A.sub(r"\1-", " ".join(words.split()))


@lru_cache(maxsize=2048)  # every pair at the largest table
def sound_alike(one: str, other: str) -> bool:
    """Whether two names' phonemes are the same, or differ by a hair in a long name."""
    one, other = (sounds.translate(_UNHEARD) for sounds in (one, other))
    pair = SequenceMatcher(None, one, other)
    return pair.real_quick_ratio() >= _ALIKE and pair.ratio() >= _ALIKE
