"""The three ways to play, as the home screen offers them."""

from kiosk.engine.views import Offer
from kiosk.language.messages import _

FULL_GAME = Offer("coop", _("Co-op game"), _("1 to 3 players, no cardboard"))
COMPANION = Offer("coop", _("Companion"), _("for the board game's co-op"))
TRAY = Offer("coop", _("Dice tray"), _("just the co-op dice"))
