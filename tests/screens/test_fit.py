"""Every screen's text fits, stands clear and can be read, and its targets suit a finger."""

import itertools
import math

import numpy as np
import pytest

from kiosk.coop import views as coop_views
from kiosk.demo.screenshots import screen_name
from kiosk.engine.touches import Act
from kiosk.engine.views import Help, View
from kiosk.language.messages import ENGLISH, _
from kiosk.menus.views import Keyboard
from kiosk.party import views as views_package
from kiosk.party.views.day import Talk
from kiosk.screens.backend.sheet import Sheet, TurnPage, draw
from kiosk.screens.bar import draw_bar
from kiosk.screens.geometry import Rect, circle, contains, posed
from kiosk.screens.layout import footer
from kiosk.screens.motion import Motion
from kiosk.screens.party import ring
from kiosk.screens.theme import ICE, RULE, SMALLEST_TEXT
from kiosk.screens.widgets import Button
from tests.locale.every import OTHERS
from tests.party.table import DAY_ONE, PartyTable
from tests.screens import gallery
from tests.screens.legibility import faults_of_legibility, spots, without_letters
from tests.screens.pages import pages

SMALLEST_TARGET = 47  # pixels of 800x480, which is 9 mm on a 7-inch panel
STILL_BEING_SAID = _("A game is unfinished. If your eyes are shut, open them. Touch resume.")
PANELS = [(800, 480), (1024, 600), (1280, 720)]  # a portrait panel is one of these, on its side


def at_rest(view, size, caption, language, is_upright=False):
    """Each page of the view, and its bar."""
    for page in itertools.count():
        draw(view, stage := Sheet(size, page, language, is_upright=is_upright))
        stage.move(Motion())
        draw_bar(bar := Sheet(size, language=language), view, caption, stage)
        yield stage, bar
        if not any(isinstance(t.does, TurnPage) and t.does.page for t in stage.targets):
            return


def overlaps(labels):
    boxes = [(label, *zip(*label.strip, strict=True)) for label in labels if label.text.strip()]
    boxes = [(label, min(xs), max(xs), min(ys), max(ys)) for label, xs, ys in boxes]
    for a, b in itertools.combinations(boxes, 2):
        if max(a[1], b[1]) < min(a[2], b[2]) and max(a[3], b[3]) < min(a[4], b[4]):
            for one, other in (a[0], b[0]), (b[0], a[0]):
                outline = [*one.strip[::2], *one.strip[::-2]]
                if any(contains(outline, spot) for spot in spots(other).tolist()):
                    yield f"{one.text!r} runs into {other.text!r}"


def faults_of_text(stage, bar, size):
    for written in stage.written + bar.written:
        if not written.fits or written.size < SMALLEST_TEXT:
            yield f"{written} doesn't fit"
    labels = stage.labels + bar.labels
    for label in labels:
        if not all(0 <= x <= size[0] and 0 <= y <= size[1] for x, y in label.strip):
            yield f"{label.text!r} is off the screen"
    yield from overlaps(labels)
    for label in bar._labels:  # the caption, and not what is on the bar's own keys
        ends = [*label.strip, *spots(label)[::7].tolist()] if label.text else []
        if any(sheet.target_at(end) for sheet in (stage, bar) for end in ends):
            yield f"{label.text!r} covers a key"


def faults_of_targets(stage, bar, size):
    reach = SMALLEST_TARGET / 2 * size[1] / 480
    for target in stage.targets + bar.targets:
        x, y = target.centre
        rim = [(x + reach * math.cos(a), y + reach * math.sin(a)) for a in range(7)]
        if (bar.target_at(target.centre) or stage.target_at(target.centre)) is not target:
            yield f"{target.does} is covered"
        if not all(-6 <= x <= size[0] + 6 and -6 <= y <= size[1] + 6 for x, y in target.outline):
            yield f"{target.does} is off the screen"
        if not all(contains(target.outline, point) for point in rim):
            yield f"{target.does} is under 9 mm"


def twin_keys(stage, bar):
    """Keys that read alike, and do different things."""
    middles = [
        (label.text, np.mean(label.strip, 0).tolist()) for label in stage.labels + bar.labels
    ]
    read = {}
    for target in stage.targets + bar.targets:
        words = tuple(text for text, middle in middles if text and contains(target.outline, middle))
        if words and read.setdefault(words, target.does) != target.does:
            yield f"two keys read {words}"


def turned(stage):
    for text, _colour, (top_left, bottom_left, *_others, bottom_right) in stage.labels:
        if text and not (
            top_left[1] > bottom_left[1] and abs(bottom_left[1] - bottom_right[1]) < 1
        ):
            yield f"{text!r} is not upright"


def faults_of_layout(seen, captions, size, language, is_upright):
    for view in seen:
        said = (language.words(text) for _view, text in captions[screen_name(view)])
        longest = max(said, key=len, default=STILL_BEING_SAID)
        for stage, bar in at_rest(view, size, longest, language, is_upright):
            found = *faults_of_text(stage, bar, size), *faults_of_targets(stage, bar, size)
            found += (*turned(stage),) if is_upright else ()
            # Two dice may well show one face, and a player may be called A.
            if not isinstance(view, coop_views.Tray | Keyboard):
                found += (*twin_keys(stage, bar),)
            yield from (f"{screen_name(view)}: {fault}" for fault in found)
            has_help = Act.HELP in [target.does for target in bar.targets]
            assert has_help != isinstance(view, Help), screen_name(view)


def check_gallery(window, modules, seen, captions, panels, others=OTHERS):
    """In English on each panel, and in the other languages on the smallest."""
    faults = set()
    with without_letters():
        for view in seen:
            for _page in pages(window, view):
                faults |= {f"{screen_name(view)}: {one}" for one in faults_of_legibility(window)}
    for size, language in (
        *zip(panels, itertools.repeat(ENGLISH)),
        *zip(itertools.repeat(panels[0]), others),
    ):
        found = faults_of_layout(seen, captions, size, language, window.is_upright)
        faults |= {f"{language.code}: {fault}" for fault in found}
    assert not faults, "\n".join(sorted(faults))
    registered = {kind for kind in draw.registry if kind.__module__.startswith(tuple(modules))} - {
        View
    }
    assert {type(view) for view in seen} >= registered


@pytest.mark.parametrize("seats", [5, 12, 60])
def test_every_party_screen_has_help_text_that_fits_and_is_legible_and_targets_of_9_mm(
    window, seats
):
    panels = PANELS if seats == 12 else PANELS[:1]
    check_gallery(
        window, [views_package.__name__, View.__module__], *gallery.party_gallery(seats), panels
    )


@pytest.mark.parametrize("seats", [16, 60])
def test_so_has_every_upright_party_screen_and_nothing_on_it_is_turned(window, monkeypatch, seats):
    monkeypatch.setattr(window, "is_upright", True)
    seen, captions = gallery.party_gallery(seats)
    seen = [view for view in seen if type(view).__module__.startswith(views_package.__name__)]
    check_gallery(
        window, [views_package.__name__], seen, captions, PANELS[:1], OTHERS if seats == 16 else ()
    )


def test_an_upright_screen_says_its_title_once_and_a_flat_one_for_both_sides(window):
    view = Talk(PartyTable(*DAY_ONE).party.ring(), 90, False, False, "", None, "")
    flat, upright = (
        next(at_rest(view, (1920, 1080), "", ENGLISH, one))[0] for one in (False, True)
    )
    titles = [[one.text for one in sheet.labels].count("Talk  1:30") for sheet in (flat, upright)]
    assert (titles, bool([*turned(flat)]), [*turned(upright)]) == ([2, 1], True, [])


def test_every_coop_screen_has_help_text_that_fits_and_is_legible_and_targets_of_9_mm(window):
    check_gallery(window, [coop_views.__name__], *gallery.coop_gallery(), PANELS)


def test_text_over_text_would_be_found_even_in_a_part_that_is_turned(window):
    def word(sheet, text):
        sheet.text(text, Rect.around(0, 0, 200, 0), 30)

    sheet = Sheet((800, 480))
    sheet.stamp(posed((400, 200)), word, "across it all")
    sheet.stamp(posed((400, 240), 0.25), word, "and downward")
    sheet.stamp(posed((400, 120)), word, "clear")
    assert {*overlaps(sheet.labels)} == {
        "'across it all' runs into 'and downward'",
        "'and downward' runs into 'across it all'",
    }


def test_two_keys_alike_would_be_found(window):
    stage = Sheet((800, 480))
    footer(stage, [Button("Go", Act.GO), Button("Go", Act.BACK), Button("Done", Act.DONE)])
    assert [*twin_keys(stage, Sheet((800, 480)))] == ["two keys read ('GO',)"]


def test_faint_text_and_text_in_the_frost_or_over_a_picture_would_be_found(window):
    class Badly(View):
        pass

    @draw.register(Badly)
    def badly(view, sheet):
        ring.draw_frost(sheet, 0.1, 8)
        sheet.fill(circle((420, 310), 12), RULE)
        for text, y, colour in (
            *(("frosted", 72, ICE), ("faint", 200, RULE)),
            *(("clear", 250, ICE), ("spotted", 310, ICE)),
        ):
            sheet.text(text, Rect(0, y, 800, 0), 30, colour)

    with without_letters():
        window.show(Badly())
        assert [*faults_of_legibility(window)] == [
            "'frosted' runs into the frost",
            "'faint' has a contrast of 2.3",
            "'spotted' lies over a picture",
        ]
