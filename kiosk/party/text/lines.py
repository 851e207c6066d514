"""The party game's instructions and announcements. The voice is dry, calm and brief.

What is followed with shut eyes has one wording, which never varies. Colour is in `flavour.py`.
A name is a clip of its own, so names stand where a speaker would pause anyway.
"""

from kiosk.language.messages import Plural, _
from kiosk.voice.phrases import Phrase

# Seating

ARE_THEY_HERE = Phrase(_("Wake your phones. I have not heard from those who are lit."))

# Claiming buttons, and trying the buzzers

CLAIM = Phrase(_("{who}, press your button."))
CLAIM_TROUBLE = Phrase(_("{who}, something is wrong. Look at the screen."))
LISTEN_FOR_CLICKS = Phrase(
    _("Hide your button, and press it a few times. Can you hear when your neighbour presses?")
)
FEEL_STEADY = Phrase(_("Make a fist, with the buzzer inside. This is what the innocent feel."))
FEEL_PULSING = Phrase(_("And this is what the infected feel."))
FEEL_BOTH = Phrase(_("Now some get one, and some the other. Listen to your neighbours."))
FELT_NOT_HEARD = Phrase(_("If everyone felt theirs, and heard nobody else's, we can trust them."))

# Teaching: the story, and then the practice

FOR_NEWCOMERS = Phrase(_("{who}, this is for you. The others have been here before."))
STORY_PLACE = Phrase(_("Antarctica, 1982. The radio is dead, and something has woken up."))
STORY_COPIES = Phrase(
    _("It copies people, perfectly. Every night, the infected choose one more of you.")
)
STORY_COPIES_SEVERAL = Phrase(
    _("It copies people, perfectly. Every night, the infected choose {n} more of you.")
)
STORY_VICTIMS = Phrase(
    _("This is not Werewolf. Victims do not die. They change sides, and keep quiet about it.")
)
STORY_TEST = Phrase(
    _("Each day, you vote on whose blood to test. If that person is infected, they are out.")
)
STORY_TEST_SEVERAL = Phrase(
    _("Each day, you vote, and I test the {n} with the most votes. Any who are infected are out.")
)
STORY_AGAIN = Phrase(
    _(
        "From the second day, if you catch one, you vote again. Test an innocent, and the day is"
        " over."
    )
)
STORY_AGAIN_ANY_DAY = Phrase(
    _("If you catch one, you vote again. Test an innocent, and the day is over.")
)
STORY_AGAIN_SEVERAL = Phrase(
    _("If they were all infected, you vote again. Test an innocent, and the day is over.")
)
STORY_AGAIN_SEVERAL_LATER = Phrase(
    _("From the second day, if they were all infected, you vote again. If not, the day is over.")
)
STORY_LAST_CHANCE = Phrase(
    _(
        "The innocent win by finding them all. If a day begins with {n} of you infected, it is"
        " your last chance."
    )
)
STORY_FINALE = Phrase(_("Miss then, and one of you must name them all. One mistake, and they win."))
PRACTICE_NIGHT = Phrase(_("Now a practice night. It is like a real one, but keep your eyes open."))
FROM_NIGHT_TWO = Phrase(_("After the first night, there is a quicker way to choose."))
PHONELESS_FIRST = Phrase(_("Anyone who has no phone goes first."))
PHONES_NEXT = Phrase(
    _("Now the phones. In a real night, your eyes stay shut until I say that it is their turn.")
)
PRETEND = Phrase(_("Pretend that you are infected, and that your victim is {who}."))
PRACTICE_TAKEN = Phrase(_("The screen then shows the infected whom they took."))
PRACTICE_NOBODY = Phrase(_("Nobody was chosen. In a real night, chance would choose."))
PRACTICE_VOTE = Phrase(_("Now a practice vote. Choose anyone. It does not count."))
PRACTICE_RESULT = Phrase(_("Find your name. Beside it is the person you chose."))
NOTHING_FROM = Phrase(_("I heard nothing from {who}."))
FOR_REAL = Phrase(_("That was practice. From now on, it is real."))

# How a night goes, told in full once, with eyes open

HOW_THEY_WAKE = Phrase(
    _("At night, all eyes are shut. When I wake the infected, they point at a victim, in silence.")
)


# Roles, whose own lines are in roles/

ROLES_STAY = Phrase(_("A role stays with you if you are infected, so a trusted voice can turn."))

# What a mode has changed

NOTHING_CHANGED = Phrase(_("The usual rules are fair for this table, so I have changed none."))
TO_MAKE_IT_FAIR = Phrase(_("I have changed the rules, to make them fair for this table."))
YOUR_OWN_RULES = Phrase(_("This game has rules of its own."))
SEVERAL_VICTIMS = Phrase(_("The infected take {n} of you each night, and each vote tests {n}."))
VICTIMS_A_NIGHT = Phrase(
    Plural("The infected take {n} victim each night.", "The infected take {n} victims each night.")
)
TESTS_A_VOTE = Phrase(Plural("Each vote tests {n} player.", "Each vote tests {n} players."))
HEAD_START = Phrase(_("Two of you are infected before the first night."))
NO_HEAD_START = Phrase(_("Only one of you is infected before the first night."))
NO_SPARE_TESTS = Phrase(_("You have no spare tests."))
A_ROLE_IS_DROPPED = Phrase(_("There are too few of you for one of the roles."))
SPARE_TESTS = Phrase(
    Plural(
        "You have {n} spare test. From the second day, it lets you vote again after a miss.",
        "You have {n} spare tests. From the second day, one a day lets you vote again after a"
        " miss.",
    )
)
NO_LIMIT_ON_DAY_ONE = Phrase(_("Even on the first day, you can earn another vote."))
LAST_CHANCE_AT = Phrase(_("Your last chance comes with {n} infected, or fewer as players go out."))

# Between two games

INFECTED_HAVE_WON = Phrase(_("The infected have won {n} games running."))
INNOCENT_HAVE_WON = Phrase(_("The innocent have won {n} games running."))
INFECTED_WON = Phrase(_("The infected won that one."))
INNOCENT_WON = Phrase(_("The innocent won that one."))
HELP_FOR_THE_INNOCENT = Phrase(_("So I would give the innocent some help."))
HELP_FOR_THE_INFECTED = Phrase(_("So I would give the infected some help."))
FEWER_OF_YOU = Phrase(_("There are fewer of you now, so other rules would be fairer."))
OTHER_RULES_ARE_FAIRER = Phrase(_("Other rules would be fairer for this table."))
TOO_FEW_FOR_THESE_RULES = Phrase(_("There are too few of you now for the same rules."))
IN_RETURN = Phrase(_("That would be too much, so in return:"))
SHALL_I_CHANGE_THEM = Phrase(_("Shall I change the rules?"))

# Before a night, with eyes open

EARS = Phrase(
    _(
        "{helper}, you are listening for {who}. Tap them once when the infected wake or sleep,"
        " twice for their own turn, and three times at dawn."
    )
)
BY_NUMBER = Phrase(_("{who}, I will call you by that number."))
TOUCH_READY = Phrase(_("Touch ready."), names_a_key=True)
READY_ON_MY_SCREEN = Phrase(_("Touch ready, on my screen."), names_a_key=True)
READY_WHEN_AWAKE = Phrase(
    _("When they are all awake, touch ready, on my screen."), names_a_key=True
)
PHONES_ARE_QUICKER = Phrase(
    _("Not all of you can reach me, so you choose in turn. Phones would be quicker.")
)
BEFORE_REPEAT = Phrase(_("I will tell everyone their side again."))
LAST_INNOCENT = Phrase(
    _("Night falls. Only one of you is still innocent, and has nowhere to hide.")
)
LAST_INNOCENTS = Phrase(
    _("Night falls. Only {n} of you are still innocent, and they have nowhere to hide.")
)

# With eyes shut

NIGHT_FALLS = Phrase(_("Night falls. Everyone, close your eyes."))
EYES_SHUT = Phrase(_("Everyone, close your eyes."))
FIRST_WAKES = Phrase(_("If you are infected, open your eyes."))
INFECTED_WAKE = Phrase(_("If you are infected, open your eyes, and point."))
INFECTED_SLEEP = Phrase(_("If you are infected, close your eyes."))
NO_CHOICE = Phrase(_("I wait no longer. If a victim is missing, chance will choose."))
DAY_BREAKS = Phrase(_("The day breaks. Everyone, open your eyes."))
EYES_OPEN = Phrase(_("Everyone, open your eyes."))

# Dawn

INFECTED_COUNT = Phrase(Plural("{n} of you is infected.", "{n} of you are infected."))
LAST_CHANCE_HAS_MOVED = Phrase(
    _("There are fewer of you, so your last chance now comes with {n} infected.")
)
LAST_CHANCE = Phrase(_("This is your last chance."))
WHAT_A_LAST_CHANCE_IS = Phrase(
    _("The next test must find one of them, or the game goes straight to the finale.")
)
WHAT_A_LAST_CHANCE_IS_WITH_SPARES = Phrase(
    _("Today's tests must find one of them, or the game goes straight to the finale.")
)

# Discussion

END_BY_BUTTONS = Phrase(_("When most of you press and hold your buttons, we vote."))
END_BY_PHONES = Phrase(_("When most of you touch ready on your phones, we vote."))
END_BY_TOUCH = Phrase(_("Touch vote when you are ready."), names_a_key=True)
HOW_TO_BET = Phrase(
    _("If you are out, guess who will be tested: touch bet on the box, or a name on your phone."),
    names_a_key=True,
)
HOW_TO_BET_BY_PHONE = Phrase(_("If you are out, use your phone to guess who will be tested."))
VOTE_ANEW = Phrase(_("That changes things. You must vote again."))
HALF_A_MINUTE = Phrase(_("Thirty seconds left."))
TIME_IS_UP = Phrase(_("Time is up. Touch vote when everyone is here."), names_a_key=True)

# Votes

NAME = Phrase(_("{who}."))
NOT_CAST = Phrase(_("{who}, I have no ballot from you."))
MANY_NOT_CAST = Phrase(_("I have no ballot from those who are lit."))
WILL_BE_SHOWN = Phrase(_("The ballots will be shown afterwards."))
SHOWN_AT_THE_END = Phrase(_("Your ballot stays secret until the game is over."))
OPEN_VOTE = Phrase(
    _("We vote out loud. When I call you, say a name. Whoever is nearest, touch that name.")
)
OPEN_RUNOFF = Phrase(
    _("When I call you, point at your choice, in silence. Whoever is nearest, touch that name.")
)
YOUR_VOTE = Phrase(_("{who}, your vote."), _("{who}, who shall it be?"))
VOTE_AGAIN_FROM_THE_START = Phrase(_("We take this vote again."))
ALL_HAVE_VOTED = Phrase(_("That is everyone."))
BALLOTS_IN = Phrase(
    Plural(
        "{n} ballot. Show the tally, or vote again.", "{n} ballots. Show the tally, or vote again."
    ),
    names_a_key=True,
)
MOST_VOTES = Phrase(
    Plural(
        "The choice falls on {who}, with {n} vote.", "The choice falls on {who}, with {n} votes."
    )
)
GO_TO_THE_TEST = Phrase(_("I will test {who}."))
SURE_TO_BE_TESTED = Phrase(_("I will test {who}, after the runoff."))
NOBODY_ELSE = Phrase(_("Nobody else got a vote."))
ONE_BALLOT_IS_TOO_FEW = Phrase(_("One ballot is not enough for a test."))
THE_REST_ARE_TIED = Phrase(_("For the rest, the vote is tied."))
TOP_ARE_TESTED = Phrase(_("Each of you names one. I test the {n} with the most votes."))
TWO_BALLOTS_TO_TEST = Phrase(_("It takes two ballots to be tested."))
A_TIE = Phrase(_("The vote is tied."))
MANY = Phrase(_("{who},"))
ALL_TIED = Phrase(_("Everyone is tied."))
NO_BALLOTS = Phrase(_("Nobody was named."))
NOBODY_TESTED = Phrase(_("Nobody is tested, and the day is over."))
WHAT_A_RUNOFF_IS = Phrase(
    _("In a runoff, those who tied close their eyes, and the others choose between them.")
)
RUNOFF_NEXT = Phrase(_("The others will choose between them."))
LOT_NEXT = Phrase(_("Someone must be tested, so chance will choose."))
TIED_SLEEP = Phrase(_("{who}, close your eyes. You have no vote."))
TIED_WAKE = Phrase(_("{who}, open your eyes."))
LOT = Phrase(_("The lot falls on {who}."))

# Tests

HOLD_BUTTON = Phrase(_("When you are ready, press and hold your button."))
HOLD_SCREEN = Phrase(_("When you are ready, put your finger on the screen."))
TOUCH_FOR_ALL = Phrase(_("When they have had their say, touch the screen."))
CHOOSE_TO_TEST = Phrase(
    _("When they have had their say, whoever is at the screen starts the test.")
)
START_THE_TEST = Phrase(_("Then start the test."))
LEFT_A_SAMPLE = Phrase(_("I still have the sample from {who}."))
OWN_UP = Phrase(_("{who}, tell us what you are. Then touch the screen, and I will check."))
VOLUNTEER = Phrase(
    _(
        "I need a volunteer to tap this head: {who}. If you are infected, die horribly. If not,"
        " look pleased. Then touch the screen."
    )
)
WAS_INNOCENT = Phrase(_("Innocent."))
WAS_INFECTED = Phrase(_("Infected, and out."))
MAY_CHEER = Phrase(_("Those who are out may cheer for their side, but must give nothing away."))
REMAIN = Phrase(_("The infected are down to {n}."))
ONE_VOTE_ONLY = Phrase(_("There is only one vote on the first day."))
NOT_ALL_INFECTED = Phrase(_("You tested an innocent, so the day is over."))
SPARE_USED = Phrase(_("That was a miss, but you have a spare test. You vote again."))
STILL_THE_LAST_CHANCE = Phrase(_("It is still your last chance."))
LEFT_INNOCENT = Phrase(_("{who}, you leave the station. You were innocent."))
LEFT_INFECTED = Phrase(_("{who}, you leave the station. You were infected."))

# The finale, and the end

STAND_UP = Phrase(_("{who}, stand up. You are the only one we can trust."))
STAND_UP_ANYWAY = Phrase(_("{who}, stand up. Your blood is clean, so it falls to you."))
WHAT_THE_FINALE_IS = Phrase(
    _("This is the finale: you must find every infected, and if you make one mistake, they win.")
)
ACCUSE_AT_THE_SCREEN = Phrase(_("Come to my screen. You will choose your names there."))
MISTAKE = Phrase(_("Nothing. {who}, you are innocent. That was the mistake."))
ACCUSE = Phrase(_("{who}, who do you accuse?"), _("{who}, who is next?"))
SURE = Phrase(_("You accuse {who}. Are you sure?"))
INNOCENT_WIN = Phrase(_("The innocent win."))
INFECTED_WIN = Phrase(_("The infected win."))
SCORE_LEADERS = Phrase(
    Plural("Ahead tonight, with {n} win: {who}.", "Ahead tonight, with {n} wins: {who}.")
)

# Pauses and restarts

PAUSED = Phrase(_("Paused."))
PAUSED_IN_THE_DARK = Phrase(_("The game is paused. Everyone, close your eyes, and sit back."))
CUT_SHORT = Phrase(_("A game is unfinished. If your eyes are shut, open them. Touch resume."))
WELCOME_BACK = Phrase(
    _("The game is safe. Everyone, open your eyes. Touch resume when you are ready."),
    names_a_key=True,
)
UNPLUGGED = Phrase(_("Some buttons are unplugged. Plug them back in, or resume to play by touch."))
PLUGGED_IN = Phrase(_("The buttons are back. Touch resume."), names_a_key=True)
NO_BUZZERS = Phrase(_("I can't reach every buzzer, so I will show your sides on my screen."))
NO_PHONES = Phrase(_("I can't use your phones, so put them away. We play on at the box."))
NIGHT_AGAIN = Phrase(_("We take this night again."))
SWAPPED = Phrase(_("{who}, change chairs."))
BUTTONS_STAY = Phrase(_("Use the button at your new chair."))
A_PHONE_ASKS = Phrase(
    _("Everyone, listen. A phone asks to see the side of {who}. If it is not yours, say so now.")
)
HAS_A_NEW_PHONE = Phrase(_("{who}, your seat is on a new phone."))
HOW_LOUD = Phrase(_("This is how loud I am now."))
NEW_DEAL = Phrase(_("Forget what you know. This is a new game."))
