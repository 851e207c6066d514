"""The sets of questions that are answered by pointing at someone.

Honest answers to the three should differ, and hurt nobody: nothing on looks, money or love. A
translator may swap any question for one that suits their language better.
"""

from kiosk.language.messages import _

SETS = {
    1: (
        _("Who would last longest in the snow?"),
        _("Who would lose the keys to the hut?"),
        _("Who would bake for the whole station?"),
    ),
    2: (
        _("Who could mend the generator?"),
        _("Who would name every penguin?"),
        _("Who would sleep through the alarm?"),
    ),
    3: (
        _("Who would grab the karaoke microphone first?"),
        _("Who would read the rules of a game twice?"),
        _("Who would slip off to pet the host's cat?"),
    ),
    4: (
        _("Who would you want as your pilot?"),
        _("Who would you want as your nurse?"),
        _("Who would you want as your lawyer?"),
    ),
    5: (
        _("Who would be up first on a holiday?"),
        _("Who would be last to leave a party?"),
        _("Who would pack a spare of everything?"),
    ),
    6: (
        _("Who would win a pub quiz?"),
        _("Who would win a snowball fight?"),
        _("Who would win a staring contest?"),
    ),
    7: (
        _("Who would go to see what that noise was?"),
        _("Who would put the kettle on in a crisis?"),
        _("Who would make a joke at the worst moment?"),
    ),
    8: (
        _("Who would write a novel over the winter?"),
        _("Who would build an igloo for fun?"),
        _("Who would draw up the washing-up rota?"),
    ),
    9: (
        _("Who would keep a secret best?"),
        _("Who would tell the best ghost story?"),
        _("Who would remember everyone's birthday?"),
    ),
    10: (
        _("Who would swim in a hole in the ice?"),
        _("Who would finish a huge jigsaw alone?"),
        _("Who would start a conga line?"),
    ),
    11: (
        _("Who would make the best detective?"),
        _("Who would host the best talk show?"),
        _("Who would run the best café?"),
    ),
    12: (
        _("Who would miss the helicopter?"),
        _("Who would be there an hour early?"),
        _("Who would ask to fly the helicopter?"),
    ),
    13: (
        _("Who would adopt a stray husky?"),
        _("Who would count the tins in the store?"),
        _("Who would race the snowmobile?"),
    ),
    14: (
        _("Who would try to talk to an alien?"),
        _("Who would ask an alien for some ID?"),
        _("Who would offer an alien a snack?"),
    ),
    15: (
        _("Who would you call to move a sofa?"),
        _("Who would you call to fix your laptop?"),
        _("Who would you call to be cheered up?"),
    ),
    16: (
        _("Who would cry at a cartoon?"),
        _("Who would spot the hole in the plot?"),
        _("Who would nod off before the end?"),
    ),
    17: (
        _("Who would thrive alone in a lighthouse?"),
        _("Who would thrive in a travelling circus?"),
        _("Who would thrive in charge of an airport?"),
    ),
    18: (
        _("Who would carry the map?"),
        _("Who would carry the snacks?"),
        _("Who would wander off after a butterfly?"),
    ),
    19: (
        _("Who would order the hottest curry?"),
        _("Who would order the same as last time?"),
        _("Who would end up friends with the waiter?"),
    ),
    20: (
        _("Who has the most house plants?"),
        _("Who has the most unread messages?"),
        _("Who has the most tools?"),
    ),
    21: (
        _("Who would give the best wedding speech?"),
        _("Who would plan the seating?"),
        _("Who would end up at the children's table?"),
    ),
    22: (
        _("Who would crack the safe?"),
        _("Who would distract the guard?"),
        _("Who would drive the getaway car?"),
    ),
    23: (
        _("Who would be an owl?"),
        _("Who would be a parrot?"),
        _("Who would be a mountain goat?"),
    ),
    24: (
        _("Who would be the wizard?"),
        _("Who would fight the dragon?"),
        _("Who would sing about the dragon afterwards?"),
    ),
    25: (
        _("Who would take charge in a power cut?"),
        _("Who would jump out of the dark for a laugh?"),
        _("Who would go out to look at the stars?"),
    ),
    26: (
        _("Who would run a marathon for a dare?"),
        _("Who would learn Latin for fun?"),
        _("Who would knit everyone a scarf?"),
    ),
    27: (
        _("Who would press a button marked Do Not Press?"),
        _("Who would have put up the sign?"),
        _("Who would know what the button does?"),
    ),
    28: (
        _("Who would calm a crying baby?"),
        _("Who would stare down a polar bear?"),
        _("Who would talk their way past a doorman?"),
    ),
    30: (
        _("Who would get off at the wrong stop?"),
        _("Who would know the timetable by heart?"),
        _("Who would chat to the whole carriage?"),
    ),
    31: (
        _("Who would volunteer for Mars?"),
        _("Who would design the rocket?"),
        _("Who would send the best parcels from home?"),
    ),
    32: (
        _("Who would win at chess?"),
        _("Who would win at charades?"),
        _("Who would win a sack race?"),
    ),
    33: (
        _("Who would put up the tent?"),
        _("Who would have forgotten the pegs?"),
        _("Who would bring a guitar to the campfire?"),
    ),
    34: (
        _("Who would settle an argument?"),
        _("Who would look up who was right?"),
        _("Who would take the other side for fun?"),
    ),
    35: (
        _("Who would have the best fancy dress?"),
        _("Who would stay to help tidy up?"),
        _("Who would turn up on the wrong day?"),
    ),
    36: (
        _("Who would be a good spy?"),
        _("Who would be a good clown?"),
        _("Who would be a good referee?"),
    ),
    37: (
        _("Who would climb a tree to save a cat?"),
        _("Who would ring the fire brigade?"),
        _("Who would film the whole thing?"),
    ),
    38: (
        _("Who would read every label in a museum?"),
        _("Who would set off the alarm by accident?"),
        _("Who would be taken for the guide?"),
    ),
    39: (
        _("Who would you trust with your pet?"),
        _("Who would you trust with the playlist?"),
        _("Who would you trust to wire a plug?"),
    ),
    40: (
        _("Who would invent something useful?"),
        _("Who would get elected mayor?"),
        _("Who would sail round the world?"),
    ),
    41: (
        _("Who would sing in the shower?"),
        _("Who would shower ice cold?"),
        _("Who would have great ideas in the shower?"),
    ),
    42: (
        _("Who would light a fire without matches?"),
        _("Who would make dinner out of nothing?"),
        _("Who would keep everyone laughing?"),
    ),
    43: (
        _("Who would sort their books by subject?"),
        _("Who would have five books half read?"),
        _("Who would rather be outdoors than reading?"),
    ),
    44: (
        _("Who would ride the biggest rollercoaster?"),
        _("Who would hold everyone's coats?"),
        _("Who would explain how a rollercoaster works?"),
    ),
    45: (
        _("Who would notice a new haircut first?"),
        _("Who would notice a spelling mistake first?"),
        _("Who would notice a rattle in the engine first?"),
    ),
    46: (
        _("Who would be captain of the ship?"),
        _("Who would be up in the crow's nest?"),
        _("Who would be on the wrong ship?"),
    ),
    47: (
        _("Who would grow a prize pumpkin?"),
        _("Who would star in the village play?"),
        _("Who would take the minutes?"),
    ),
    48: (
        _("Who would solve a riddle first?"),
        _("Who would just kick the door in?"),
        _("Who would knock and ask nicely?"),
    ),
    49: (
        _("Who would send the longest voice message?"),
        _("Who would answer with just OK?"),
        _("Who would still send a postcard?"),
    ),
    50: (
        _("Who would go back to see the dinosaurs?"),
        _("Who would go back for a famous concert?"),
        _("Who would stay to mind the time machine?"),
    ),
    51: (
        _("Who would have a plaster in their bag?"),
        _("Who would be the one to need a plaster?"),
        _("Who would have a screwdriver on them?"),
    ),
    52: (
        _("Who would be a thunderstorm?"),
        _("Who would be a warm spring day?"),
        _("Who would be a quiet fall of snow?"),
    ),
    55: (
        _("Who would build the tallest sandcastle?"),
        _("Who would swim out furthest?"),
        _("Who would bring sun cream for everyone?"),
    ),
    56: (
        _("Who would follow a recipe to the gram?"),
        _("Who would forget the cake in the oven?"),
        _("Who would have a secret family recipe?"),
    ),
    57: (
        _("Who would ask the first question at a talk?"),
        _("Who would doodle all the way through?"),
        _("Who would get the projector working?"),
    ),
    58: (
        _("Who would stay calm in a stuck lift?"),
        _("Who would try to climb out of the top?"),
        _("Who would start a sing-along?"),
    ),
    59: (
        _("Who would befriend the new neighbours first?"),
        _("Who would lend a neighbour a ladder?"),
        _("Who would not notice new neighbours?"),
    ),
    60: (
        _("Who would make a list before shopping?"),
        _("Who would go for milk and come back with a kayak?"),
        _("Who would carry a stranger's bags?"),
    ),
    61: (
        _("Who would dig the station out of the snow?"),
        _("Who would be the voice on the radio?"),
        _("Who would study the ice for months?"),
    ),
    62: (
        _("Who would believe in the Loch Ness monster?"),
        _("Who would have faked the photograph?"),
        _("Who would prove that the monster was a log?"),
    ),
    63: (
        _("Who would be a good beekeeper?"),
        _("Who would be a good stunt double?"),
        _("Who would be a good auctioneer?"),
    ),
    64: (
        _("Who would hide best in hide-and-seek?"),
        _("Who would give themselves away by giggling?"),
        _("Who would search room by room?"),
    ),
    65: (
        _("Who would take a thousand holiday photos?"),
        _("Who would travel with one small bag?"),
        _("Who would learn the language first?"),
    ),
    66: (
        _("Who would rescue a spider from the bath?"),
        _("Who would scream the loudest?"),
        _("Who would know its Latin name?"),
    ),
    68: (
        _("Who would be first onto the dance floor?"),
        _("Who would be deep in talk in the kitchen?"),
        _("Who would make sure that all got home?"),
    ),
    69: (
        _("Who would walk to the South Pole?"),
        _("Who would plan a polar trip to the minute?"),
        _("Who would tell the tale best afterwards?"),
    ),
    70: (
        _("Who would wear odd socks without knowing?"),
        _("Who would iron a tea towel?"),
        _("Who would wear shorts in January?"),
    ),
    71: (
        _("Who would bluff best at cards?"),
        _("Who would keep the score?"),
        _("Who would let a child win?"),
    ),
    72: (
        _("Who would you want beside you in a haunted house?"),
        _("Who would you want beside you in an exam?"),
        _("Who would you want beside you on a long bus ride?"),
    ),
}
