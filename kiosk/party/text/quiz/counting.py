"""The sets of questions that are answered with zero to five fingers, or with a raised hand."""

from kiosk.language.messages import _

FINGERS = {
    73: (
        _("How many eggs go in a good omelette?"),
        _("How many pillows do you sleep with?"),
        _("How many days can you wear the same jeans?"),
    ),
    74: (
        _("How much do you like snow?"),
        _("How much do you like queueing?"),
        _("How much do you like fresh bread?"),
    ),
    75: (
        _("How many alarms do you set?"),
        _("How many hot drinks do you have in a day?"),
        _("How many times have you been in a helicopter?"),
    ),
    76: (
        _("How scary is a dark cellar?"),
        _("How scary is a goose?"),
        _("How scary is a shark under your boat?"),
    ),
    77: (
        _("How well can you cook?"),
        _("How well can you juggle?"),
        _("How well can you ride a bike?"),
    ),
    78: (
        _("How many slices of pizza make a meal?"),
        _("How many scoops make a proper ice cream?"),
        _("How many sugars go in your tea?"),
    ),
    79: (
        _("How useful is a torch on a desert island?"),
        _("How useful is a knife on an island?"),
        _("How useful is a trumpet on an island?"),
    ),
    80: (
        _("How many nights could you sleep in a tent?"),
        _("How many nights could you sleep in an igloo?"),
        _("How many days could you go without your phone?"),
    ),
    81: (
        _("How good a pet is a dog?"),
        _("How good a pet is a goat?"),
        _("How good a pet is a wasp?"),
    ),
    82: (
        _("How many languages can you order lunch in?"),
        _("How many instruments can you play?"),
        _("How many planets can you name?"),
    ),
    83: (
        _("How annoying is a dripping tap?"),
        _("How annoying is a wet sock?"),
        _("How annoying is birdsong in the morning?"),
    ),
    84: (
        _("How many hours is a good film?"),
        _("How many hours is a good party?"),
        _("How many hours is a good nap?"),
    ),
    86: (
        _("How many penguins could you carry at once?"),
        _("How many full mugs could you carry at once?"),
        _("How many seals could you carry at once?"),
    ),
    87: (
        _("How tidy is your kitchen just now?"),
        _("How tidy is the drawer with your cables?"),
        _("How tidy is home when guests are coming?"),
    ),
    88: (
        _("How well does pineapple go on pizza?"),
        _("How well does cheese go on toast?"),
        _("How well does ketchup go on cake?"),
    ),
    89: (
        _("How many people fit on a sofa?"),
        _("How many people should cook in one kitchen?"),
        _("How many people make a good band?"),
    ),
    90: (
        _("How brave is it to sing in public?"),
        _("How brave is it to jump out of a plane?"),
        _("How brave is it to send back cold soup?"),
    ),
    91: (
        _("How many layers would you wear in Antarctica?"),
        _("How many layers would you wear on an autumn walk?"),
        _("How many layers does a good cake have?"),
    ),
    92: (
        _("How much do you trust the weather forecast?"),
        _("How much do you trust your horoscope?"),
        _("How much do you trust a calculator?"),
    ),
    93: (
        _("How many umbrellas have you lost?"),
        _("How many bones have you broken?"),
        _("How many keys are on your key ring?"),
    ),
    94: (
        _("How relaxing is a hot bath?"),
        _("How relaxing is a long train ride?"),
        _("How relaxing is a child's birthday party?"),
    ),
    95: (
        _("How many minutes do you brush your teeth for?"),
        _("How many minutes late is still on time?"),
        _("How many minutes can you hold your breath?"),
    ),
    96: (
        _("How clever is an octopus?"),
        _("How clever is a sheep?"),
        _("How clever is a cat?"),
    ),
    97: (
        _("How good is a Saturday morning?"),
        _("How good is a Monday morning?"),
        _("How good is a Sunday evening?"),
    ),
    98: (
        _("How many books would you pack for a week away?"),
        _("How many pairs of shoes would you pack?"),
        _("How many T-shirts would you pack?"),
    ),
    99: (
        _("How nice is the smell of coffee?"),
        _("How nice is the smell of a wet dog?"),
        _("How nice is the smell of a swimming pool?"),
    ),
    100: (
        _("How hard is it to fold a fitted sheet?"),
        _("How hard is it to boil an egg?"),
        _("How hard is it to get up in winter?"),
    ),
    101: (
        _("How many episodes do you watch in one go?"),
        _("How many times do you read the same book?"),
        _("How many times have you seen your favourite film?"),
    ),
    102: (
        _("How likely is life on other planets?"),
        _("How likely is a ghost in this building?"),
        _("How likely is rain this week?"),
    ),
    103: (
        _("How much fun is sledging?"),
        _("How much fun is a crossword?"),
        _("How much fun is defrosting a freezer?"),
    ),
    104: (
        _("How many biscuits go with one cup of tea?"),
        _("How many pancakes can you eat?"),
        _("How many raw chillies would you eat for a dare?"),
    ),
    105: (
        _("How good is your sense of direction?"),
        _("How good is your Morse code?"),
        _("How good are you at lying on a sofa?"),
    ),
    106: (
        _("How loud is a library?"),
        _("How loud is your family at dinner?"),
        _("How loud is a school playground?"),
    ),
    107: (
        _("How many geese could you beat in a fight?"),
        _("How many snowmen could you build in a day?"),
        _("How many huskies could you walk at once?"),
    ),
    108: (
        _("How bad is it to give away a film's ending?"),
        _("How bad is it to fold the corner of a page?"),
        _("How bad is it to have cake for breakfast?"),
    ),
    109: (
        _("How much would you like to live by the sea?"),
        _("How much would you like to live in a castle?"),
        _("How much would you like to live in a submarine?"),
    ),
    111: (
        _("How cosy is a log fire?"),
        _("How cosy is a tent in the rain?"),
        _("How cosy is an airport at night?"),
    ),
    112: (
        _("How many floors would you climb before taking the lift?"),
        _("How many metres high would you dive from?"),
        _("How many seconds can food lie on the floor?"),
    ),
    113: (
        _("How much do you enjoy a thunderstorm?"),
        _("How much do you enjoy the dentist?"),
        _("How much do you enjoy clean sheets?"),
    ),
    114: (
        _("How good a gift is a pair of socks?"),
        _("How good a gift is a home-made cake?"),
        _("How good a gift is a drum for a toddler?"),
    ),
    115: (
        _("How many days should a house guest stay?"),
        _("How many days should a weekend have?"),
        _("How many days can the washing-up wait?"),
    ),
    116: (
        _("How well would you do as a pirate?"),
        _("How well would you do as a brain surgeon?"),
        _("How well would you do as a chocolate taster?"),
    ),
    117: (
        _("How cuddly is a penguin?"),
        _("How cuddly is a puppy?"),
        _("How cuddly is a lobster?"),
    ),
    118: (
        _("How many plants have died in your care?"),
        _("How many pets have you had?"),
        _("How many trophies have you won?"),
    ),
    119: (
        _("How much would you miss hot showers?"),
        _("How much would you miss television?"),
        _("How much would you miss emails?"),
    ),
    120: (
        _("How exciting is a shooting star?"),
        _("How exciting is a parcel at the door?"),
        _("How exciting is a new sponge?"),
    ),
}

HAND = {
    121: (
        _("Have you ever built a snowman?"),
        _("Have you ever milked a cow?"),
        _("Have you ever slept in an airport?"),
    ),
    122: (
        _("Would you spend a night in a haunted house?"),
        _("Would you spend a year in Antarctica?"),
        _("Would you spend a night in a tree house?"),
    ),
    124: (
        _("Is soup a meal?"),
        _("Is a hot dog a sandwich?"),
        _("Is cereal a soup?"),
    ),
    125: (
        _("Have you ever pushed a door marked Pull?"),
        _("Have you ever been on television?"),
        _("Have you ever locked yourself out?"),
    ),
    126: (
        _("Would you eat a fried grasshopper?"),
        _("Would you eat cold pizza?"),
        _("Would you eat a mushroom that you had found?"),
    ),
    127: (
        _("Do you talk to animals?"),
        _("Do you make your bed every day?"),
        _("Do you read a book's last page first?"),
    ),
    128: (
        _("Would you go to the Moon for a weekend?"),
        _("Would you go to Mars for good?"),
        _("Would you go to the bottom of the sea?"),
    ),
}
