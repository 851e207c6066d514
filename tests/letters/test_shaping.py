"""Names in any script, beside Chromium's picture of them."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

from kiosk import names
from kiosk.errors import BadInput
from kiosk.language.letters import shaping
from kiosk.language.letters.typefaces import PLAIN, Typeface
from kiosk.screens.backend import lettering
from tests.phones.browser import chromium

SIZE = 96
FONTS = {
    "سارة": "Noto Sans Arabic",
    "שרה": "Noto Sans Hebrew",
    "क्षितिज": "Noto Sans Devanagari",
    "น้ำผึ้ง": "Noto Sans Thai",
    "민준": "Noto Sans CJK SC",
    "李雷": "Noto Sans CJK SC",
    "Наташа": "ours",
    "Ελένη": "ours",
    "Nguyễn": "ours",
}
ALIKE = 0.95


def ours(text):
    drawn = shaping.picture(text, Typeface.DISPLAY, SIZE)
    return Image.frombytes("L", drawn.size, drawn.alpha)


async def chromiums(fonts):
    face = base64.b64encode(Path(Typeface.TEXT.file).read_bytes()).decode()  # noqa: ASYNC240
    async with chromium() as browser:
        page = await browser.new_page()
        await page.set_content(
            "<style>@font-face {font-family: ours; font-weight: 600;"
            f" src: url(data:;base64,{face})}}"
            f"p {{font: 600 {SIZE}px/2 ours; color: white; background: black}}</style><p>.</p>"
        )
        await page.evaluate("document.fonts.ready")
        for text, font in fonts.items():
            await page.locator("p").evaluate(
                "(p, [text, font]) => {p.textContent = text; p.style.fontFamily = font}",
                [text, font],
            )
            yield text, Image.open(io.BytesIO(await page.locator("p").screenshot())).convert("L")


def likeness(*pictures):
    """The correlation of their ink."""
    inks = (one.crop(one.point(lambda light: light > 127).getbbox()) for one in pictures)
    blurred = (ink.resize((160, 60)).filter(ImageFilter.GaussianBlur(2)) for ink in inks)
    return np.corrcoef(*(np.asarray(one).ravel() for one in blurred))[0, 1]


async def test_each_script_is_drawn_as_a_browser_draws_it():
    async for name, theirs in chromiums(FONTS):
        assert likeness(ours(name), theirs) > ALIKE, name
        assert likeness(ours(name[::-1]), theirs) < 0.85, name


def test_right_to_left_names_keep_their_places_in_a_sentence():
    whole = ours("שרה, سارة: 3 and Bo")
    first = ours("שרה")
    assert likeness(whole.crop((0, 0, first.width, whole.height)), first) > ALIKE


@pytest.mark.parametrize("face", Typeface)
def test_both_faces_have_every_plain_letter(face):
    plain = {code for code in range(0x3000) if PLAIN.fullmatch(chr(code))}
    assert plain <= TTFont(face.file).getBestCmap().keys()


@pytest.mark.parametrize("name", [*FONTS, "Al 🐧", "👩\u200d🚀", "❤\ufe0f", "Zoë"])
def test_a_name_that_can_be_drawn_is_taken(name):
    assert names.check_new(name) == name


def test_a_new_name_that_cannot_be_drawn_is_refused_and_a_stored_one_is_kept():
    with pytest.raises(BadInput, match=r"sign number 3 of that name \(U\+0378\)"):
        names.check_new("Al\u0378")
    assert names.check("Al\u0378") == "Al\u0378"


def test_without_pango_a_stored_name_is_still_drawn_and_a_new_one_says_why(window, monkeypatch):
    monkeypatch.setattr(shaping, "is_installed", lambda: False)
    assert lettering.letter("미나", Typeface.TEXT, 31).width > 0
    with pytest.raises(BadInput, match="until it is installed again"):
        names.check_new("미나")
