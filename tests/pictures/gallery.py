"""`./run gallery`: draws every screen, or those with NAME in their names.

A portrait panel is drawn as it is mounted, so the picture lies on its side.
"""

import os
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kiosk.demo.runner import NAMES
from kiosk.demo.screenshots import screen_name
from kiosk.engine.views import View
from kiosk.errors import unknown
from kiosk.language.on_offer import Languages
from tests.screens import gallery

SHEET_WIDTH, ROWS = 2000, 5
LABEL = 24
SIZES = "800x480", "1280x720", "720x1280", "1920x1080"


def picture(window):
    size, pixels = window.pixels()
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def screens(size, seats, language, *, is_upright=False):
    """Yields each screen's name, and a function that draws the fullest of its kind."""
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    from kiosk.app.loading import import_games
    from kiosk.games import games
    from kiosk.screens.backend.window import Window

    import_games(games())

    window = Window(size, fullscreen=False, must_be_seen=False)
    window.rotate(None)
    window.stand(is_upright)
    window.change_to(Languages().get(language))
    names = gallery.names if seats > 8 else lambda seats: NAMES[:seats]
    for seen, captions in gallery.party_gallery(seats, names), gallery.coop_gallery(names(2)):
        by_length = sorted(seen, key=lambda view: len(repr(view)))
        fullest = {screen_name(view): view for view in by_length}
        for name in dict.fromkeys(map(screen_name, seen)):
            caption = next((text for shown, text in captions[name] if shown == fullest[name]), "")
            yield name, partial(shoot, window, fullest[name], caption)


def shoot(window, view, caption):
    window.show(View())
    window.show(view)
    window.caption(caption)
    return picture(window)


def lay_out(shots, folder, size):
    columns = 3 if size[0] > size[1] else 5
    width = SHEET_WIDTH // columns - 6
    height = width * size[1] // size[0]
    rows = ROWS if size[0] > size[1] else ROWS // 2
    font = ImageFont.load_default(18)
    for number, first in enumerate(range(0, len(shots), columns * rows), 1):
        sheet = Image.new("RGB", (SHEET_WIDTH, rows * (height + LABEL)), "#444")
        for place, (name, shot) in enumerate(shots[first : first + columns * rows]):
            left, top = place % columns * (width + 6), place // columns * (height + LABEL)
            ImageDraw.Draw(sheet).text((left + 4, top + 2), name, "white", font)
            sheet.paste(shot.resize((width, height), Image.Resampling.LANCZOS), (left, top + LABEL))
        sheet.save(folder / f"all-{number:02}.png")


def main():
    parser = ArgumentParser("./run gallery", description=__doc__)
    parser.add_argument("name", nargs="?", default="")
    parser.add_argument("--seats", type=int, default=8, choices=range(7, 61), metavar="7..60")
    parser.add_argument("--size", default=SIZES[0], choices=SIZES)
    parser.add_argument("--upright", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    size = tuple(map(int, args.size.split("x")))
    drawings = dict(screens(size, args.seats, args.language, is_upright=args.upright))
    shots = {name: draw() for name, draw in drawings.items() if args.name.lower() in name}
    if not shots:
        sys.exit(unknown("screen", args.name, drawings))
    args.out.mkdir(parents=True, exist_ok=True)
    for name, shot in shots.items():
        shot.save(args.out / f"{name}.png")
        print(args.out / f"{name}.png")
    if not args.name:
        lay_out(list(shots.items()), args.out, size)


if __name__ == "__main__":
    main()
