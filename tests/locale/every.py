"""The box's own languages, for a test to run in each."""

import pytest

from kiosk.language.on_offer import Languages

OTHERS = Languages().every()[1:]

in_each_other_language = pytest.mark.parametrize("language", OTHERS, ids=lambda one: one.code)
