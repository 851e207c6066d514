"""Whether text would mislead the eye: by hidden signs, piled-up marks or look-alike letters."""

import unicodedata

import regex
from precis_i18n import get_profile

_NICKNAME = get_profile("NicknameCasePreserved")  # RFC 8266
_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic})\X")  # whose joiners that profile refuses
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Burmese and Tibetan put up to five signs on a letter, and Arabic three of those that any can take.
_PILE = regex.compile(r"\p{M}{6}|\p{Script=Inherited}{4}")
_ASCII_TWINS = "1Il|", "0O", "'`"
_BLANK_BRAILLE = "\u2800"  # a symbol, to Unicode


def unseen_sign(text: str) -> str:
    """Returns the first sign that has no shape of its own, or "" if there is none."""
    try:
        _NICKNAME.enforce(_EMOJI.sub("*", text))
    except UnicodeEncodeError as error:
        return error.object[error.start]
    return _BLANK_BRAILLE if _BLANK_BRAILLE in text else ""


def has_a_pile_of_marks(text: str) -> bool:
    return bool(_PILE.search(text))


def alike(one: str, other: str) -> bool:
    """True if each letter of one looks like that of the other, as Cyrillic ones may like Latin."""
    one, other = (unicodedata.normalize("NFKD", _IGNORABLE.sub("", text)) for text in (one, other))
    return len(one) == len(other) and all(
        a.casefold() == b.casefold() or _are_twins(a, b) for a, b in zip(one, other, strict=True)
    )


def _are_twins(one: str, other: str) -> bool:
    if one.isascii() and other.isascii():  # so that most tables never load 7 MB of look-alikes
        return any(one in twins and other in twins for twins in _ASCII_TWINS)
    return bool(_twins(one) & _twins(other))


def _twins(letter: str) -> set[str]:
    from confusable_homoglyphs import confusables

    found = confusables.is_confusable(letter) or ()
    return {letter, *(twin["c"] for one in found for twin in one["homoglyphs"])}
