"""What the help key shows on the screens that belong to no one game."""

from kiosk.engine.views import Topic
from kiosk.language.messages import _

HOME = Topic(
    _("The Thing"),
    _(
        "I am the game master, so everyone gets to play. With five or more of you, touch Party"
        " game, and I will teach it as we go. With one to three, try the co-op game."
    ),
    (
        _("Party game: one of you is infected, and it spreads each night."),
        _("Co-op game: together, you run six characters against the Alien."),
        _("Companion and Dice tray: for a table that has the board game."),
    ),
)
KEYBOARD = Topic(
    _("Names"),
    _(
        "Type what people call you, in 16 letters at most. Names from earlier games appear above"
        " the keys. The key marked 123 has digits and accents."
    ),
)
RESPELLING = Topic(
    _("How a name is said"),
    _(
        "Spell the name as it sounds, like Shivawn for Siobhan, and touch Hear it. Only my voice"
        " uses this spelling. Erase it all to go back to the name itself."
    ),
)
SETTINGS = Topic(
    _("Settings"),
    _(
        "Touch a setting to step through its values. Each takes effect at once, and is kept. Calm"
        " stills every moving picture. Shut down here before you pull the plug, if you can."
    ),
)
UPRIGHT = Topic(
    _("How is the screen placed?"),
    _(
        "A flat screen turns each name to its owner. An upright one shows everything one way up,"
        " and larger. Screen, in Settings, changes it later."
    ),
)
HARDWARE_TEST = Topic(
    _("The hardware test"),
    _(
        "Each button that I can hear has a lamp, which lights while it is down. Touch a lamp to"
        " run its buzzer for a second."
    ),
)
CHECK = Topic(
    _("Checking the box"),
    _(
        "I try the sound, the touchscreen, and any buttons and buzzers, and say how to mend what"
        " fails. To do it again later, touch Hardware on the home screen."
    ),
)
FAULTS = Topic(
    _("What is wrong"),
    _(
        "Each line says what I found, and how to mend it. You can play meanwhile. Without sound,"
        " someone who isn't playing must read out the captions at night."
    ),
)
HISTORY = Topic(
    _("Past games and players"),
    _(
        "Touch a game to hear its recap, or a player to see their record and change how I say their"
        " name. Either can be deleted there. Only finished games count in a record."
    ),
)
