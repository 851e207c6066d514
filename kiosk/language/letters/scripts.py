"""What a name's script tells: which way it runs, and which language can say it."""

import re
import unicodedata

# By the first word of a letter's name in Unicode. espeak-ng 1.51 has a voice for each.
_LANGUAGES = {
    "ARABIC": "ar",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "zh",
    "CYRILLIC": "ru",
    "DEVANAGARI": "hi",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KANNADA": "kn",
    "KATAKANA": "ja",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "ORIYA": "or",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
}
# Letters that the script's usual language lacks, and so can't say.
_TELLTALES = {"ur": "ٹڈڑںھہے", "fa": "پچژگکی", "uk": "іїєґ", "sr": "јљњћђџ"}

# Left to itself, fontconfig would prefer other makers' fonts.
NOTO_FONTS = (*(f"Noto Sans {script.title()}" for script in _LANGUAGES), "Noto Sans CJK SC")

_BACKWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe"
_BACKWARD_WORDS = re.compile(f"[{_BACKWARD}](?:[ '\u200c\u200d-]*[{_BACKWARD}])*")


def language_of(text: str) -> str | None:
    """Returns the language to say it in.

    None for Latin letters, a mixture, or a script with no voice.
    """
    scripts = {re.split("[ -]", unicodedata.name(c, ""))[0] for c in text if c.isalpha()}
    languages = {_LANGUAGES.get(script) for script in scripts}
    if len(languages) != 1 or None in languages:
        return None
    letters = set(text.casefold())
    return next((code for code, own in _TELLTALES.items() if letters & set(own)), languages.pop())


def isolated(text: str) -> str:
    """Fences in each right-to-left name, or it would swap places with a name or number beside it.

    Text with no other letters is left to run from the right as a whole.
    """
    if text.isascii() or not any(unicodedata.bidirectional(letter) == "L" for letter in text):
        return text
    fenced, names = _BACKWARD_WORDS.subn("\u2067\\g<0>\u2069", text)
    return f"\u200e{fenced}" if names else text
