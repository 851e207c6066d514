"""Every word that the co-op game says. `{who}` is characters, and `{what}` is things."""

from collections.abc import Iterator, Sequence

from kiosk.coop import labels
from kiosk.coop.pieces import Area, Face, Item, Phase, Room, Side, Sky, Thing
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.state import Event, HowItEnded, News, State
from kiosk.coop.text import cast, entries
from kiosk.language.messages import Message, Plural, _, _n, listed
from kiosk.voice.phrases import Line, Name, Phrase

NEWS = {
    Event.ROUND: Phrase(_("Round {n}.")),
    Event.WEATHER: Phrase(_("The weather: {what}.")),
    Event.FORECAST: Phrase(_("The forecast: {what}.")),
    Event.FORECAST_LOST: Phrase(_("The forecast is lost.")),
    Event.PREPARED: Phrase(_("You were ready for it, and burn less fuel.")),
    Event.BURNED: Phrase(_("The boiler burns {n} fuel.")),
    Event.OUT_OF_FUEL: Phrase(_("{what}: it runs dry, and takes {n} damage.")),
    Event.DARK: Phrase(_("The generator fails. The base is dark.")),
    Event.LIGHT: Phrase(_("The lights are back.")),
    Event.COLD: Phrase(_("The boiler fails. The base begins to freeze.")),
    Event.WARM: Phrase(_("The boiler is running again.")),
    Event.FREEZING: Phrase(
        Plural("Colder. {n} step from the end.", "Colder. {n} steps from the end.")
    ),
    Event.RESCUE_NEARER: Phrase(
        Plural("The rescue is {n} step away.", "The rescue is {n} steps away.")
    ),
    Event.RESCUE_HERE: Phrase(
        Plural(
            "The rescue is here, with fuel for {n} round.",
            "The rescue is here, with fuel for {n} rounds.",
        )
    ),
    Event.RESCUE_GONE: Phrase(_("The rescue has turned for home.")),
    Event.MET: Phrase(_("Suspicion rises for {who}.")),
    Event.ALONE_WITH_DOG: Phrase(_("{who}: alone with a dog. Suspicion rises.")),
    Event.CONTAGION: Phrase(_("{who}: alone with a dog, and perhaps infected.")),
    Event.STALE: Phrase(_("{who}: your clean test no longer counts.")),
    Event.INFECTED: Phrase(_("{who}: infected by a dog, and nobody knew.")),
    Event.UNMASKED: Phrase(_("{who}: turned, but was an Alien already.")),
    Event.KENNELLED: Phrase(_("A dog is locked in the kennel.")),
    Event.STRIKE: Phrase(_("{what}: it strikes with Strength {n}.")),
    Event.ATTACK: Phrase(_("{what}: it comes in, with Strength {n}.")),
    Event.FORCE: Phrase(_("You stand against it, with a force of {n}.")),
    Event.WOUNDED: Phrase(_("It is beaten back, and wounded, by {who}.")),
    Event.DOG_TAKEN: Phrase(_("It takes a dog from the kennel.")),
    Event.DRIVEN_OFF: Phrase(_("It is driven off, by {who}.")),
    Event.PINNED: Phrase(_("{who}: pinned down, with no action.")),
    Event.HELD_OFF: Phrase(_("{what}: they hold it off.")),
    Event.ROLLED: Phrase(_("{what}.")),
    Event.PAID: Phrase(_("{who}: {n} more suspicion.")),
    Event.SABOTAGE: Phrase(_("{what}: it has been sabotaged.")),
    Event.SABOTAGE_ON_THE_BOARD: Phrase(
        Plural("{who}: sabotage their room.", "{who}: sabotage their room {n} times.")
    ),
    Event.THREAT_ADVANCES: Phrase(_("The Threat advances to {n}.")),
    Event.THREAT_RETREATS: Phrase(_("The Threat falls back to {n}.")),
    Event.THREAT_HELD: Phrase(_("The hot meal holds the Threat at {n}.")),
    Event.TURNED: Phrase(_("{who}: no longer human.")),
    Event.GEAR_LOST: Phrase(_("Lost with them: {what}.")),
    Event.STRENGTH: Phrase(_("The Alien's Strength is {n}.")),
    Event.IDLE: Phrase(_("{who}: nothing gets done.")),
    Event.ACTS: Phrase(_("{who}: take one action. The dice allow {what}."), joined_by="or"),
    Event.REPAIRED: Phrase(_("{what}: {n} damage left.")),
    Event.FUELLED: Phrase(_("{what}: {n} fuel in the tank.")),
    Event.COOKED: Phrase(_("{n} food is cooked.")),
    Event.BLOOD: Phrase(
        Plural("That is blood for {n} more test.", "That is blood for {n} more tests.")
    ),
    Event.FOUND: Phrase(_("{who} has found something: {what}.")),
    Event.SOS: Phrase(_("The S O S is sent.")),
    Event.REFILLED: Phrase(_("The flamethrower is full.")),
    Event.GAVE: Phrase(_("{who}, this is yours now: {what}.")),
    Event.HUMAN: Phrase(_("{who}: the blood is human.")),
    Event.NOT_HUMAN: Phrase(_("{who}: the blood leaps from the dish. You have found it.")),
    Event.ATE_COOKED: Phrase(_("The crew eats a hot meal.")),
    Event.ATE_RAW: Phrase(_("The crew eats from tins. Food left: {n}.")),
    Event.HUNGRY: Phrase(_("There is not enough food. Next round, each roll loses a good face.")),
    Event.TEMPERS_FRAY: Phrase(_("Tempers fray. Everyone gains {n} suspicion.")),
    Event.TRACE: Phrase(_("A clue: there is slime {what}. It points at {who}.")),
    Event.DOGS: Phrase(Plural("A dog is here: {what}.", "The dogs are here: {what}.")),
    Event.DOGS_FREED: Phrase(_("The kennel is open. The dogs are out.")),
    Event.LEADER: Phrase(_("{who}, you lead.")),
    Event.BLOCKED: Phrase(_("{n} bad faces. The escape is blocked.")),
    Event.AWAY: Phrase(_("You are away. Now for the role cards.")),
}

ENDINGS = {
    HowItEnded.ESCAPED: Phrase(_("All aboard are human, and no human was left. The humans win.")),
    HowItEnded.ALIEN_KILLED: Phrase(_("It is dead, and every survivor is human. The humans win.")),
    HowItEnded.ALIEN_ABOARD: Phrase(_("One of those aboard is not human. The Alien wins.")),
    HowItEnded.HUMAN_LEFT: Phrase(_("You left a human behind. The Alien wins.")),
    HowItEnded.FROZEN: Phrase(_("The base is frozen. It can wait. The Alien wins.")),
    HowItEnded.NO_CREW: Phrase(_("There is nobody left. The Alien wins.")),
    HowItEnded.ON_THE_BOARD: Phrase(_("The humans win."), _("The Alien wins.")),
}

OPENING = Phrase(_("One of your crew may not be human. Test them, and get out."))

# Before a first game, with a headline for each line
STORY = {
    _("Six in the snow"): Phrase(
        _(
            "Together, you run a crew of six. One of them is probably an Alien, and nobody"
            " knows which."
        )
    ),
    _("Place, roll, act"): Phrase(
        _("Each round, send them to rooms. Then roll three dice, and choose who acts with them.")
    ),
    _("Bad dice cost you"): Phrase(
        _(
            "A bad die spoils the action, unless that character pays a step of suspicion to"
            " cancel it."
        )
    ),
    _("The Threat is coming"): Phrase(
        _(
            "Suspicion moves them toward the Threat, and it creeps toward them. Whoever it reaches,"
            " turns."
        )
    ),
    _("Keep the base alive"): Phrase(
        _(
            "Keep fuel in the boiler and the generator, and cook. Today, I light the key that I"
            " advise."
        )
    ),
    _("Follow the slime"): Phrase(
        _("Each night, slime shows in one row of rooms. Most often, the Alien worked there.")
    ),
    _("Test, and get out"): Phrase(
        _(
            "Get blood from the laboratory, and test the crew. Then escape with every human, and no"
            " Alien."
        )
    ),
}

# In a first game, as each thing first arises
FIRST_PLACEMENT = Phrase(_("Two in a room do twice the work, but suspect each other if unarmed."))
FIRST_BAD_DIE = Phrase(_("Pay suspicion to cancel a bad die, or suffer it and lose the action."))
FIRST_EXPOSURE = Phrase(_("The Alien is loose now, and will strike at a few rooms each round."))
FIRST_DOGS = Phrase(_("A dog may infect anyone who is alone with it, even after a clean test."))
FIRST_CLUE = Phrase(
    _("Slime is most often where the Alien worked. Spread out the crew, and see whom it follows.")
)
FIRST_TESTS = Phrase(
    _("A test shows a character for what they are, and a human goes back to green.")
)

# Remarks for the start of a round, which take turns
UNTESTED = Phrase(
    Plural("{n} of the crew has never been tested.", "{n} of the crew have never been tested."),
    Plural(
        "You are trusting {n} person without proof.", "You are trusting {n} people without proof."
    ),
    _("{n} still untested. Which would you share a helicopter with?"),
)
NEAREST_THE_THREAT = Phrase(
    Plural(
        "Nearest the Threat: {who}, {n} step away.", "Nearest the Threat: {who}, {n} steps away."
    ),
    _("I would keep an eye on this one: {who}."),
)
TO_SPARE = Phrase(
    Plural(
        "{who}, you have {n} step of suspicion to spare.",
        "{who}, you have {n} steps of suspicion to spare.",
    )
)
NEAREST_ESCAPE = Phrase(
    Plural(
        "{what}: {n} repair to go. It is your nearest way out.",
        "{what}: {n} repairs to go. It is your nearest way out.",
    ),
    _("{what}: still {n} damage. Nothing else is closer."),
    Plural(
        "{what}: {n} more repair, if you are still counting on it.",
        "{what}: {n} more repairs, if you are still counting on it.",
    ),
)

# Dangers, which are called a round before
IS_OFF = Phrase(_("{what}: it is off, until it has been repaired."))
IS_DRY = Phrase(_("{what}: the tank is empty, so it will take damage."))
MAY_BE_DAMAGED = Phrase(_("{what}: the tank is empty. Bad weather would damage it."))
WILL_RUN_DRY = Phrase(_("{what}: it will run dry next round."))
MAY_RUN_DRY = Phrase(_("{what}: bad weather would run it dry."))
NO_MEAL_TONIGHT = Phrase(_("As things stand, there is no meal tonight."))
NO_MEAL_TOMORROW = Phrase(_("The food is running out."))
MAY_FREEZE = Phrase(_("The base may freeze next round."))
RESCUE_LEAVES = Phrase(_("This is the rescue's last round."))
ONE_STEP_AWAY = Phrase(_("The Threat is one step from {who}."))

# The recap
WAS_THE_ALIEN = Phrase(
    Plural(
        "Here is what really happened. The Alien was the {who}.",
        "Here is what really happened. The Aliens were the {who}.",
    )
)
NO_ALIEN = Phrase(_("Here is what really happened. Nobody held an Alien's card."))
TRUE_CLUES = Phrase(Plural("{n} clue pointed at the Alien.", "{n} clues pointed at the Alien."))
NO_TRUE_CLUE = Phrase(_("No clue pointed at an Alien. They were all chance."))
QUIET_ROUND = Phrase(_("Work, and no disasters."), _("A quiet day."), _("Nothing but the wind."))
TURNING_POINT = Phrase(_("The turning point was round {n}."))
HARDEST_WORKER = Phrase(_("The hardest worker: {who}."))
MOST_SUSPECTED = Phrase(_("The most put upon: {who}, who paid the most suspicion."))
BRAVEST = Phrase(_("The bravest: {who}, who drove it off."))

# Calls on a character's owner, when there is more than one player
PLACE_YOURS = Phrase(_("{player}, place your crew: {who}."))
YOUR_DICE = Phrase(_("{player}, these dice are yours."))
YOUR_CARD = Phrase(_("{player}, choose a card."))
YOUR_FIGHT = Phrase(_("{player}, do you fight?"))
YOUR_TEST = Phrase(_("{player}, this one is yours."))
YOUR_LOSS = Phrase(_("I am sorry, {player}."))

# Scenes
THE_WIRE = Phrase(
    _("{who}: the wire is hot."), _("{who}: hold still."), _("{who}: nobody breathe.")
)
NO_BLOOD = Phrase(_("The samples are no good."))
MENDED = Phrase(_("{what}: as good as new."))
NOTHING_TO_SPOIL = Phrase(_("{what}: sabotage, but there is nothing to spoil."))
NOBODY_WAS_THERE = Phrase(_("A clue: there is slime {what}, where nobody worked."))
LAST_TRY = Phrase(_("It comes out of the snow, to stop you."))
IS_HUMAN = Phrase(_("{who}: human."))
IS_NOT_HUMAN = Phrase(_("{who}: not human."))

THE_DRAFT = Phrase(
    _("I follow the publisher's draft of this variant. Your rulebook may differ, and it is right.")
)

WHO_LEADS = Phrase(_("Who saw the film last? You lead."))
OFF_THE_BOARD = Phrase(_("Take their figure and all their gear off the board."))
TO_THE_ESCAPE = Phrase(_("Move the Alien to your place of escape."))

CHECKLIST = {
    Phase.WEATHER: _("Leader, roll the weather die."),
    Phase.UPKEEP: _("Burn fuel by the weather table, and move the rescue if it is coming."),
    Phase.PLACEMENT: _(
        "Place everyone, with one at most in the dormitory. Touch those who meet without a weapon."
    ),
    Phase.ALIEN: _("Resolve each room by your rulebook, and touch anyone who is taken."),
    Phase.LEISURE: _("Everyone returns to the leisure room. Trade, or try to escape."),
    Phase.TESTS: _("Make any tests by your rulebook, and touch whoever you tested."),
    Phase.FOOD: _("Leader, discard the food that the crew eats."),
    Phase.DOGS: _("Place the dogs."),
}

TAKE_THE_FORECAST = Phrase(_("The forecast was: {what}. Take it, or roll afresh?"))
HOW_MANY = Phrase(_("{what}: how many are there?"))

# The dice tray
CANCEL_OR_SUFFER = Phrase(
    Plural("{n} bad die. Cancel it, or suffer it?", "{n} bad dice. Cancel them, or suffer them?")
)
PAY = Phrase(_("Pay {n} suspicion."))
SABOTAGE = Phrase(Plural("Sabotage the room.", "Sabotage the room {n} times."))
THREAT = Phrase(_("The Threat advances {n}."))
NO_ACTION = Phrase(_("No action."))
ACTION = Phrase(Plural("Take this action: {what}.", "Take one action: {what}."), joined_by="or")
ESCAPED = Phrase(Plural("{n} bad face. You get away.", "{n} bad faces. You get away."))


def tell(news: News, state: State, players: Sequence[Name] = ()) -> Line:
    if news.event is Event.SABOTAGE and not news.n:
        return NOTHING_TO_SPOIL.line(what=things(*news.things))
    if news.event is Event.REPAIRED and not news.n:
        return MENDED.line(what=things(*news.things))
    if news.event is Event.BLOOD and not news.n:
        return NO_BLOOD.line()
    if news.event is Event.TRACE and not news.who:
        return NOBODY_WAS_THERE.line(what=things(*news.things))
    is_a_player = news.event is Event.LEADER
    who = [players[news.n - 1]] if is_a_player else cast.called(state, *news.who)
    return NEWS[news.event].line(n=news.n, who=who, what=things(*news.things))


def things(*named: Thing) -> list[Name]:
    called = (GUIDES[one].name if isinstance(one, Room) else labels.of(one) for one in named)
    return [Name(label, label) for label in called]


def who_turns(characters: Sequence[str]) -> Message:
    return _n("{who} turns", "{who} turn", len(characters), who=listed(characters))


def ending(state: State) -> Line:
    assert state.ending
    return ENDINGS[state.ending].line(turn=state.winner is Side.ALIEN)


def plain(text: str) -> Line:
    """Returns a line with no names in it, which is spoken as it is shown."""
    return Line(text, text)


def every_line(numbers: Sequence[int] = range(17)) -> Iterator[Line]:
    """Yields all that the game can say, roughly in the order that it is first needed."""
    named = (thing for kind in (Face, Sky, Room, Area, Item) for thing in kind)
    crew = (Name(label, label) for label in labels.CREW.values())
    yield from (name.line for name in (*crew, *things(*named)))
    others = (value for value in globals().values() if isinstance(value, Phrase))
    for phrase in (*STORY.values(), OPENING, *NEWS.values(), *others, *ENDINGS.values()):
        yield from phrase.every_line(numbers)
    yield from map(plain, CHECKLIST.values())
    yield from entries.every_line()
