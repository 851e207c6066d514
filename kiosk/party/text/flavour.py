"""The game master's colour: lines that may be worded in any way, and so have many wordings.

The box goes through each one's wordings in order, and remembers its place from game to game.
None of them is a clue, and none may claim what the table hasn't been told.
"""

from kiosk.language.messages import Plural, _
from kiosk.voice.phrases import Phrase


class Flavour(Phrase):
    """Its place is stored under its name in this module."""


# Dusk and dawn

DUSK = Flavour(
    _("The light is going."),
    _("It is getting dark."),
    _("Time to sleep, if you can."),
    _("The sun has given up for today."),
    _("The generator coughs. It is bedtime."),
    _("Lock your doors. It won't help."),
    _("The wind is rising again."),
    _("That is all the daylight you get."),
    _("The shadows have reached the window."),
    _("The dogs have gone quiet."),
    _("Put out the lamps."),
    _("It is forty below, and falling."),
    _("Say good night, while you still mean it."),
    _("The long night is back."),
    _("Frost is creeping under the door."),
    _("Nobody wants to be the first to sleep."),
    _("The stove is burning low."),
    _("The last of the sun has slid off the ice."),
    _("Someone has turned the heating down."),
    _("The corridor looks longer in the dark."),
    _("Another day, and still no plane."),
    _("The kettle has gone cold. To bed."),
    _("The stars are out, and they are no help."),
    _("Hang up your coats, if you trust the pegs."),
    _("The snow has buried the window."),
    _("It is very still outside."),
)
DAWN_STORY = Flavour(
    _("There is a torn shirt in the laundry. The name has been cut out."),
    _("Someone left the outer door open. The snow has no footprints."),
    _("The dogs would not touch their breakfast."),
    _("There is one more mug in the sink than there should be."),
    _("The chess board has been played to the end. Nobody admits to it."),
    _("Every mirror in the station has been turned to the wall."),
    _("The freezer is open, and something has thawed."),
    _("A pair of boots stands by the stove, still full of snow."),
    _("The night log has a page missing."),
    _("Someone was humming at three in the morning. It was not a tune."),
    _("There is a handprint on the ceiling."),
    _("The shower ran all night, and it ran cold."),
    _("All the clocks have stopped, each at a different time."),
    _("Someone has been practising a signature, over and over."),
    _("The lock on the medicine chest has been bitten through."),
    _("A bed has been made very neatly. It was never made before."),
    _("The thermometer outside has cracked."),
    _("There is a trail of melted frost along the corridor."),
    _("The radio was warm this morning."),
    _("Someone has eaten all the raw meat, and left the cake."),
    _("A family photograph was found in the bin."),
    _("The toothbrushes have all changed places."),
    _("There is a new hole in the fence. It was made from inside."),
    _("The cook has counted the knives twice."),
    _("Something has been sleeping in the boiler room."),
    _("The calendar has been turned on to next year."),
)

# The talk

TALK = Flavour(
    _("Talk. Who do you not trust?"),
    _("Talk. Someone here is lying."),
    _("Talk it over. Not all of you are human."),
    _("Talk. Look at each other while you do."),
    _("Talk. The cold is getting in."),
    _("Talk, while there are still humans to listen."),
    _("Talk. It is listening too."),
    _("The floor is yours."),
    _("Talk. Silence only helps them."),
    _("Well? Who is it?"),
    _("Talk. I have heated the wire."),
    _("Make your case."),
    _("Talk. It has had all night to prepare."),
    _("Begin. Someone has to."),
    _("Talk. The coffee is cold anyway."),
    _("Compare your stories."),
    _("Talk. Daylight is short."),
    _("Talk. Start with what you saw."),
    _("Go on. I am all ears, and so is it."),
    _("Talk. Somebody knows more than they say."),
    _("You may begin accusing each other."),
    _("Talk. Keep your hands where they can be seen."),
    _("Time to be rude to your friends."),
    _("Talk. It learns from everything you say."),
    _("Out with it."),
    _("Talk. I will keep the time."),
)
TALK_AGAIN = Flavour(
    _("You have earned another vote. Talk, briefly."),
    _("You vote again. Be quick."),
    _("Well done. You may vote again."),
    _("The wire is still hot. Choose another."),
    _("Good. Now vote again, before they recover."),
    _("There are more where that came from. You vote again."),
    _("Who defended them? Talk, and vote again."),
    _("Your luck is in. You vote again."),
    _("Mop the floor, and vote again."),
    _("They are nervous now. You vote again."),
    _("Keep going. You have another vote."),
)
NIGHTS_LEFT = Flavour(
    Plural(
        "At this rate, your last chance comes after {n} more night.",
        "At this rate, your last chance comes after {n} more nights.",
    ),
    Plural(
        "If you catch nobody, you have {n} night until your last chance.",
        "If you catch nobody, you have {n} nights until your last chance.",
    ),
    Plural(
        "{n} more night without a catch, and it is your last chance.",
        "{n} more nights without a catch, and it is your last chance.",
    ),
    Plural(
        "Do nothing, and your last chance is {n} night away.",
        "Do nothing, and your last chance is {n} nights away.",
    ),
    Plural(
        "Without a catch, I give you {n} night before your last chance.",
        "Without a catch, I give you {n} nights before your last chance.",
    ),
    Plural(
        "Unless you find one, count {n} night to your last chance.",
        "Unless you find one, count {n} nights to your last chance.",
    ),
)
NIGHTS_LEFT_AT_LEAST = Flavour(
    Plural(
        "If nobody is caught or saved, your last chance comes after {n} more night.",
        "If nobody is caught or saved, your last chance comes after {n} more nights.",
    ),
    Plural(
        "With no catch and no luck, your last chance is {n} night away.",
        "With no catch and no luck, your last chance is {n} nights away.",
    ),
    Plural(
        "If every attack succeeds, and you catch nobody, you have {n} night until your last"
        " chance.",
        "If every attack succeeds, and you catch nobody, you have {n} nights until your last"
        " chance.",
    ),
)
NO_LAST_CHANCE = Flavour(
    Plural(
        "There will be no last chance. At this rate, they take you all in {n} night.",
        "There will be no last chance. At this rate, they take you all in {n} nights.",
    ),
    Plural(
        "So few are innocent that {n} more night could end it.",
        "So few are innocent that {n} more nights could end it.",
    ),
)
CLEARED_YESTERDAY = Flavour(
    _("Yesterday you cleared {who}. That was before last night."),
    _("{who}, your blood was clean yesterday. How did you sleep?"),
    _("One night has passed since you cleared {who}. One is enough."),
    _("Yesterday, you could trust {who}. Who would make a better victim?"),
    _("{who}, you were human yesterday. Are you keeping it up?"),
    _("A clean test lasts until bedtime. Think about {who}."),
)
CLEARED_LONG_AGO = Flavour(
    _("It was on day {n} that you cleared {who}. That is a long time here."),
    _("{who}, your clean test was on day {n}. Much has happened since."),
    _("Nobody has tested this one since day {n}: {who}."),
    _("{who}, you are still living on your test from day {n}."),
    _("The sample from day {n} has gone off. It came from {who}."),
)
WON_BY = Flavour(
    Plural("The last vote was decided by {n} ballot.", "The last vote was decided by {n} ballots."),
    Plural(
        "Last time, the margin was {n} vote. Think about who made it.",
        "Last time, the margin was {n} votes. Think about who made it.",
    ),
    Plural(
        "{n} ballot settled the last vote. Who would vote differently now?",
        "{n} ballots settled the last vote. Who would vote differently now?",
    ),
    Plural(
        "The last vote was won by {n} ballot. Was that your idea, or theirs?",
        "The last vote was won by {n} ballots. Was that your idea, or theirs?",
    ),
    Plural(
        "A lead of {n} vote, last time. Who started it?",
        "A lead of {n} votes, last time. Who started it?",
    ),
)
WAS_TIED = Flavour(
    _("The last vote was a tie. Who gains from that?"),
    _("You could not agree last time. Perhaps somebody made sure of it."),
    _("A tie, last time. That takes some arranging."),
)
NAMED_NOT_TESTED = Flavour(
    _("{who}, you have been named more than once, and never tested."),
    _("People keep naming {who}. Nobody has checked."),
    _("{who}, you keep slipping through. Is that luck?"),
    _("More than one ballot, and still no test, for {who}."),
    _("{who}, some of them want your blood. Tell them why they should not."),
)
NEVER_NAMED = Flavour(
    _("Nobody has ever voted for {who}. I wonder why."),
    _("{who}, not one ballot against you so far. How do you do it?"),
    _("You have all overlooked {who}."),
    _("{who}, everybody seems to like you. It is very suspicious."),
    _("If I were hiding, I would want to be {who}."),
)
BACKED_A_MISS = Flavour(
    _("{who}, you voted to test an innocent. Tell us why."),
    _("A test was wasted. One who asked for it was {who}."),
    _("{who}, your last suspect was clean. Explain yourself."),
    _("{who}, you were wrong last time. Was it on purpose?"),
    _("One of those who named an innocent was {who}."),
)
WHOM_DID_YOU_NAME = Flavour(
    _("{who}, tell us how you voted last time, and why."),
    _("{who}, your ballot was secret. Would you care to share it?"),
    _("{who}, who is your suspect? Give a reason."),
    _("{who}, if the choice were yours alone, who would it be?"),
    _("{who}, name the person you trust least, and say why."),
    _("{who}, you have the floor. Accuse someone."),
)
FROM_THE_SIDE = Flavour(
    _("Those of you who were caught: a cheer for your side, please."),
    _("Will the infected who are out give us their best monster noise?"),
    _("Those who were caught know everything. Look how pleased they are."),
    _("From the sidelines, a round of applause for whoever is lying best. No pointing."),
)
PROMPT = Flavour(
    _("Who has been very quiet?"),
    _("Ask the person on your left what they are. Watch their face."),
    _("Who is trying a little too hard?"),
    _("Each of you, name one person you trust."),
    _("Who has changed since you sat down?"),
    _("If you were infected, who would you have taken?"),
    _("Who agrees with everyone?"),
    _("Did anyone hear something move in the night?"),
    _("Who was quickest to accuse?"),
    _("Look at the person opposite you. Do they look back?"),
    _("Who is being defended, and who is defending them?"),
    _("Each of you, say out loud that you are human."),
    _("Who is enjoying this too much?"),
    _("On the count of three, point at a suspect. One. Two. Three."),
    _("Who has asked a lot of questions, and answered none?"),
    _("Who would volunteer to be tested? Would the infected say that too?"),
    _("Which two of you have not looked at each other?"),
    _("Who changed the subject just now?"),
    _("Hands up, if you feel exactly as you did yesterday."),
    _("Who here is the best liar, in ordinary life?"),
    _("Who waits to hear the others before giving an opinion?"),
    _("Ask the person on your right how they slept."),
    _("Who is smiling?"),
    _("If you had to share a room tonight, who would it be with?"),
    _("Who has not accused anyone yet?"),
    _("Everyone, put your hands on the table. Are any of them shaking?"),
    _("Who would be the last person you would suspect?"),
    _("Whose voice has gone up a little?"),
    _("Think of who opened their eyes last this morning."),
    _("Who is in a hurry to vote?"),
    _("Someone, defend the person you suspect most. See who objects."),
    _("Who has stopped making jokes?"),
    _("What would the infected want you to do now?"),
    _("Who has repeated someone else's idea as their own?"),
    _("Five seconds of silence. Just look at each other."),
    _("Who is leaning back, and who is leaning in?"),
    _("Who is too calm?"),
    _("Has anyone changed their mind? Say what changed it."),
    _("Who keeps looking at me, and not at you?"),
    _("If your suspect is clean, who is your second?"),
    _("Who has been kind to you for no reason?"),
    _("Whom would the infected never bother to take?"),
    _("Let the quietest of you speak next."),
    _("Who sounds certain? How could they be?"),
    _("Ask someone a question, and count how long they take."),
    _("Who has been blinking a great deal?"),
    _("Which of you would you hate to play against?"),
    _("Who is steering this conversation?"),
    _("Who has not said anyone's name out loud?"),
    _("Who would you miss least, if I tested them?"),
    _("Who laughed just now, and at what?"),
    _("Swap suspects with your neighbour, and argue for theirs."),
    _("Who is sitting very, very still?"),
    _("Who keeps saying that they have no idea?"),
    _("Which of you has been right so far? Is that skill?"),
    _("Who has gone from attacking to agreeing?"),
    _("Everyone, look to your left. Who looked last?"),
    _("Who has started touching their face?"),
    _("Who would gain most from a wasted test?"),
    _("Has anyone been too eager to be helpful?"),
    _("Who explains more than they were asked?"),
    _("Name someone you trusted yesterday, and do not today."),
    _("Who has been hiding behind a louder friend?"),
    _("If you could ask one question, and get the truth, whom would you ask?"),
    _("Who was slow to answer just now?"),
    _("Who is pretending to be confused?"),
    _("Whose story has improved with telling?"),
    _("Who has nothing to lose?"),
)

# Votes and tests

VOTE_WITH_A_REASON = Flavour(
    _("{who}, your vote, and your reason."),
    _("{who}, name someone, and tell us why."),
    _("{who}, your vote. Convince us."),
    _("{who}, who is it, and what gave them away?"),
    _("{who}, look them in the eye, and vote."),
    _("{who}, your vote. I would like to hear why."),
    _("{who}, vote, and give us one good reason."),
    _("{who}, whom do you name, and on what evidence?"),
    _("{who}, your vote. A feeling is not a reason."),
    _("{who}, say the name, and say what you saw."),
    _("{who}, your vote. Explain it to them."),
    _("{who}, vote, and defend it."),
    _("{who}, who worries you, and why?"),
    _("{who}, your vote. Make it a short speech."),
    _("{who}, your vote. What are you basing it on?"),
    _("{who}, name someone, and make it stick."),
    _("{who}, your vote, and no shrugging."),
    _("{who}, who is it? Show your working."),
    _("{who}, vote, and tell us when you first knew."),
    _("{who}, your vote. The table wants a reason."),
    _("{who}, whom do you doubt, and since when?"),
    _("{who}, vote, and say what would change your mind."),
    _("{who}, your vote. Why them, and not their neighbour?"),
    _("{who}, give us a name, and a motive."),
    _("{who}, your vote. Say it as if you meant it, and say why."),
)
LAST_WORDS = Flavour(
    _("{who}, anything to say, before the test?"),
    _("{who}, any last words?"),
    _("{who}, this is the moment to confess."),
    _("{who}, tell them what they are about to see."),
    _("{who}, you may speak first."),
    _("{who}, would you like to save us the trouble?"),
    _("{who}, is there anything you want us to know?"),
    _("{who}, say something human."),
    _("{who}, do you forgive them?"),
    _("{who}, the wire is warming up. You have a moment."),
    _("{who}, how do you plead?"),
    _("{who}, who should have been tested instead?"),
    _("{who}, are you nervous?"),
    _("{who}, make it brief."),
    _("{who}, is there a message for home?"),
    _("{who}, roll up your sleeve, and say your piece."),
    _("{who}, do you know what I will find?"),
    _("{who}, one sentence in your defence."),
    _("{who}, they have chosen you. What do you say to that?"),
    _("{who}, shall we stand back?"),
    _("{who}, speak now. Your blood speaks next."),
    _("{who}, would you care to make a bet?"),
    _("{who}, is there anyone you would like to thank?"),
    _("{who}, you look pale. Anything to add?"),
    _("{who}, what will you do if it is clean?"),
    _("{who}, tell them they are making a mistake."),
    _("{who}, the dish is ready. Are you?"),
    _("{who}, you may point one last finger."),
    _("{who}, did you see this coming?"),
    _("{who}, have you anything to declare?"),
    _("{who}, who gets your boots?"),
    _("{who}, how do you feel?"),
    _("{who}, give them something to remember you by."),
    _("{who}, is this a good moment for the truth?"),
)
IS_INNOCENT = Flavour(
    _("Nothing. {who}, you are innocent."),
    _("It is only blood. {who}, you are innocent. For now."),
    _("It just sits there. {who}, you are innocent."),
    _("A little smoke, and no more. {who}, you are innocent."),
    _("Clean. {who}, you are innocent. Someone owes you an apology."),
    _("Not a twitch. {who}, you are innocent."),
    _("Ordinary, dull, human blood. {who}, you are innocent."),
    _("The wire cools. {who}, you are innocent."),
    _("You can breathe again. {who}, you are innocent."),
    _("What a waste of wire. {who}, you are innocent."),
    _("It lies still. {who}, you are innocent."),
    _("No scream. {who}, you are innocent, today."),
    _("Untie that one. {who}, you are innocent."),
    _("How embarrassing. {who}, you are innocent."),
    _("The dish is quiet. {who}, you are innocent."),
    _("Well, well. {who}, you are innocent."),
    _("It sizzles, and that is all. {who}, you are innocent."),
    _("Nobody home. {who}, you are innocent."),
    _("Red, and well behaved. {who}, you are innocent."),
    _("Put the mop away. {who}, you are innocent."),
    _("It does not mind the wire. {who}, you are innocent."),
    _("A false alarm. {who}, you are innocent."),
    _("So much for that theory. {who}, you are innocent."),
    _("Have a plaster. {who}, you are innocent."),
    _("Quiet as a pond. {who}, you are innocent."),
)
IS_INFECTED = Flavour(
    _("{who}, you are infected, and out of the game."),
    _("The blood screams. {who}, you are infected, and you are out."),
    _("It jumps out of the dish. {who}, you are infected, and out."),
    _("Stand back. {who}, you are infected, and out."),
    _("That is not blood. {who}, you are infected, and out."),
    _("It tried to run. {who}, you are infected, and out."),
    _("There it is. {who}, you are infected, and out."),
    _("It has grown legs. {who}, you are infected, and out."),
    _("A fine performance. {who}, you are infected, and out."),
    _("The dish has cracked. {who}, you are infected, and out."),
    _("It bit the wire. {who}, you are infected, and out."),
    _("Somebody fetch a mop. {who}, you are infected, and out."),
    _("So that is what it looks like. {who}, you are infected, and out."),
    _("And you seemed so nice. {who}, you are infected, and out."),
    _("It is on the ceiling now. {who}, you are infected, and out."),
)

# The end

STATION_IS_SAVED = Flavour(
    _("The last of it is burning."),
    _("The station is quiet, and this time it is the good kind."),
    _("In the spring, a plane will come for you."),
    _("There is nothing left of it but a smell."),
    _("You may all sleep tonight."),
)
STATION_IS_LOST = Flavour(
    _("Nothing human will leave this station."),
    _("In the spring, a plane will come. You will all be smiling."),
    _("The lights go out, one by one."),
    _("The radio works again. It reports that all is well."),
    _("It is very patient, and now it has a ride home."),
)
