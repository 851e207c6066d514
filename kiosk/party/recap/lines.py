"""Every word that the recap says. All the wordings of a phrase must claim the same thing."""

from kiosk.language.messages import Plural, _
from kiosk.voice.phrases import Phrase

# When

BEGAN_WITH = Phrase(
    _("Here is what really happened. It all began with {who}."),
    _("Now for the truth. It started with {who}."),
    _("This is how it went. The Thing came in with {who}."),
)
ON_NIGHT = Phrase(_("On the {nth} night."))
ON_DAY = Phrase(_("On the {nth} day."))
UNFINISHED = Phrase(
    _("The game was never finished."),
    _("There the log ends. Nobody won."),
    _("And there it stopped, with no winner."),
)

# Nights

TOOK = Phrase(_("{who} infected {whom}."), _("{who} chose {whom}."), _("{who} came for {whom}."))
THEY_TOOK = Phrase(
    _("The infected took {whom}."),
    _("The infected came for {whom}."),
    _("The infection spread to {whom}."),
)
TOOK_MANY = Phrase(_("The infected took {n} players."))
ROLL_CALL = Phrase(_("{whom}."))
CHANCE_TOOK = Phrase(
    _("Chance picked {whom}."), _("Bad luck took {whom}."), _("By pure chance, it found {whom}.")
)
CHANCE_TOOK_SOME = Phrase(_("Chance picked {n} of them."))

# Suspicions

SUSPECTED = Phrase(_("The innocent suspected {whom}."))
COULD_NOT_AGREE = Phrase(
    _("The innocent could not agree on a suspect."),
    _("The innocent were divided."),
    _("The innocent had no favourite suspect."),
)
NAMED_MOST = Phrase(_("Over all the votes, the innocent's chief suspicion fell on {whom}."))
RIGHTLY = Phrase(_("They were right."), _("And with good reason."), _("A sound instinct."))
PARTLY = Phrase(_("They were partly right."), _("Right, in part."), _("Not entirely wrong."))
WRONGLY = Phrase(_("They were wrong."), _("Quite unfairly."), _("A poor guess."))

# Days

THE_RUNOFF = Phrase(_("Then there was a runoff."), _("It went to a runoff."), _("Next, a runoff."))
VOTED_AGAIN = Phrase(_("You voted again."), _("Then, another vote."), _("Back to the ballots."))
VOTED_FOR = Phrase(_("{who} voted for {whom}."))
MANY_VOTED_FOR = Phrase(_("There were {n} votes for {whom}."))
ALL_STRAY = Phrase(_("Nobody got more than one ballot."))
A_TIE = Phrase(_("The vote was tied."), _("A tie."), _("It came out level."))
TIE_FOR_THE_REST = Phrase(
    Plural("There was a tie for the last test.", "There was a tie for the last {n} tests.")
)
NO_BALLOTS = Phrase(_("Nobody was named."))
A_CATCH = Phrase(_("A good catch."), _("Infected, and out."), _("The blood jumped."))
A_MISS = Phrase(_("An innocent."), _("A wasted test."), _("Human, as it turned out."))
CAUGHT = Phrase(_("The test caught {whom}."), _("The wire found {whom}."), _("Out went {whom}."))
CAUGHT_MANY = Phrase(_("The test caught {n} of the infected."))
CLEARED = Phrase(_("{whom} tested clean."))
CLEARED_MANY = Phrase(_("{n} players tested clean."))
SPARE_USED = Phrase(
    _("A spare test allowed another vote."),
    _("That used up a spare test."),
    _("A spare test kept the day alive."),
)
LOT_FELL = Phrase(_("The lot fell on {whom}."))
BURNT_INFECTED = Phrase(_("Infected. Well aimed."), _("It was no human."), _("One Thing fewer."))
BURNT_INNOCENT = Phrase(_("Innocent, alas."), _("Only a human."), _("An innocent, and a pity."))
LEFT = Phrase(_("{who} left the station."))


# The finale

ACCUSED = Phrase(_("In the finale, {who} accused {whom}."))
ACCUSED_MANY = Phrase(_("In the finale, {who} made {n} accusations."))
NO_MISTAKE = Phrase(_("Not one mistake."), _("Without a slip."), _("And never missed."))
THE_MISTAKE = Phrase(
    _("The mistake was {whom}."), _("It went wrong with {whom}."), _("The fatal name was {whom}.")
)

# The roles

TURNED_FIRST = Phrase(_("{who} was infected from the start."))
TURNED_LATER = Phrase(_("{who} was infected on night {n}."))

# The turning point

TURNING_POINT = Phrase(_("The turning point."), _("Where it turned."), _("The deciding moment."))
CLOSE_CATCH = Phrase(_("On day {n}, the closest catch of the game: {whom}."))
CLEAR_CATCH = Phrase(_("On day {n}, no ballot was wasted, and you caught {whom}."))
WINNING_RUN = Phrase(_("You won with {n} catches in a row, all on one day."))
LUCKY_CATCH = Phrase(_("On day {n}, it took the lot to catch {whom}."))
CLOSE_ESCAPE = Phrase(_("On day {n}, you came closest to catching {whom}."))
LET_IT_GO = Phrase(_("And you let it go."), _("It got away."), _("That one was never caught."))
NEVER_NAMED = Phrase(
    _("The infection reached {whom}, who never drew a vote after that."),
    _("Once infected, this one never drew a vote: {whom}."),
    _("It got into {whom}, and from then on, not one ballot went that way."),
)
STOOD_ALONE = Phrase(
    _("It all came down to {whom}, who got it right."),
    _("The last word went to {whom}, who did not waste it."),
    _("Everything hung on {whom}, and it held."),
)
WALKED_OUT = Phrase(
    _("It ended when the door closed behind {whom}."),
    _("The game walked out of the door with {whom}."),
    _("It was settled by the departure of {whom}."),
)

# The awards

SHARPEST_EYE = Phrase(
    _("The sharpest eye: {who}, who was on to them most often."),
    _("The sharpest eye among the innocent: {who}."),
    _("For the most hits by any innocent: {who}."),
)
BEST_LIAR = Phrase(
    _("The best liar: {who}, infected for days, and hardly voted for."),
    _("The best liar: {who}, who passed for human, day after day."),
    _("For days of lying, and getting away with it: {who}."),
)
MOST_WRONGED = Phrase(
    _("The most wronged: {who}, who drew the most votes while innocent."),
    _("The most wronged: {who}. An apology is due."),
    _("Innocent, and blamed the most: {who}."),
)
COLDEST_BLOOD = Phrase(
    _("The coldest blood: {who}, who voted against a fellow infected."),
    _("The coldest blood: {who}. No loyalty among Things."),
    _("For turning on their own kind: {who}."),
)
LAST_HUMAN = Phrase(
    _("The last human: {who}."),
    _("The only one never taken: {who}."),
    _("Human to the end: {who}."),
)

# Questions, and the bets

HAD_TO_GUESS = Phrase(_("At the questions, these had to guess: {whom}."))
MANY_HAD_TO_GUESS = Phrase(_("At the questions, {n} of you had to guess."))
BEST_BETS = Phrase(_("Of those who were out, {whom} won the most bets."))
MANY_BEST_BETS = Phrase(_("Of those who were out, {n} tied for the most bets won."))
NO_BET_WON = Phrase(_("Nobody who was out won a bet."))
