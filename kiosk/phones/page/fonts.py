"""The box's two typefaces, cut down to the Latin letters. Other scripts use the phone's own."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO

from kiosk.language.letters.typefaces import Typeface

_LETTERS = (*range(0x20, 0x180), *range(0x2010, 0x2027))  # to Latin Extended-A, and punctuation
# The copyright and the licence. That licence keeps the typeface's name from an altered copy.
_NOTICES = [0, 13, 14]


@cache
def fonts() -> Mapping[str, bytes]:
    """Returns each font, by the name under which the page asks for it.

    The first call is slow: use a thread.
    """
    return {f"{face.name.lower()}.woff": _cut(face.file) for face in Typeface}


def _cut(path: str) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(layout_features=[], hinting=False, name_IDs=_NOTICES)
    options.drop_tables += ["GPOS", "GSUB", "FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_LETTERS)
    with TTFont(path) as font, BytesIO() as cut:
        cutter.subset(font)
        font.flavor = "woff"
        font.save(cut)
        return cut.getvalue()
