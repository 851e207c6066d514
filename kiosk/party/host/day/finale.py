"""The finale, and the ending."""

from kiosk.engine.recap import linger_or_recap
from kiosk.engine.touches import Act, OnSeat, Touch
from kiosk.language.messages import _, joined
from kiosk.party import picture
from kiosk.party.host.day.blood import SOUND_BEFORE_WORDS
from kiosk.party.host.party import Party
from kiosk.party.recap.pages import chapters
from kiosk.party.rings import chapters_as_seated
from kiosk.party.rules import Accuse, Side
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import ROLES, mask_of
from kiosk.party.views.ending import Accusation, Ending, Finale
from kiosk.voice.effects import Effect

_MOST_NAMED_AHEAD = 3


async def take_accusation(party: Party) -> None:
    table, state, ring = party.table, party.game.state, party.ring()
    assert state.accuser
    view = Finale(ring, state.accuser, state.candidates)
    said = [party.line(lines.ACCUSE, state.accuser)]
    if party.is_unheard(lines.WHAT_THE_FINALE_IS):
        is_the_only_one = list(state.cleared.values()).count(state.day) == 1
        is_trusted = not any(role.is_a_traitor for role in party.options.roles) and is_the_only_one
        stand_up = party.line(
            lines.STAND_UP if is_trusted else lines.STAND_UP_ANYWAY, state.accuser
        )
        said = [stand_up, party.line(lines.WHAT_THE_FINALE_IS)]
        if table.is_upright or party.equipment.phones:
            said.insert(1, party.line(lines.ACCUSE_AT_THE_SCREEN))
    while True:
        if isinstance(touch := await table.ask(view, *said), OnSeat):
            party.heard.add(lines.WHAT_THE_FINALE_IS)  # or else they didn't need it
            seat = touch.seat
            if await table.ask(Accusation(ring, seat), party.line(lines.SURE, seat)) is Act.GO:
                party.game.play(Accuse(seat))
                return
        said = [party.line(lines.ACCUSE, state.accuser)]


async def ending(party: Party) -> Touch:
    """Announces the winner, tells the recap, and returns what the table wants next."""
    table, game = party.table, party.game
    infected_won = game.state.winner is Side.INFECTED
    wins, tally = game.score.wins_of(game.header["seats"]), game.score.in_words
    masks = tuple(
        (s, ROLES[role].picture) for role, s in game.state.holders.items() if role.is_a_traitor
    )
    view = Ending(party.ring(), infected_won, _how_it_began(party), wins, tally, masks=masks)
    table.show(view)
    table.phones.share(picture.story(game))  # now, since the table may go home at once
    table.sound.play(Effect.DOOM if infected_won else Effect.RESCUE)
    await table.wait(SOUND_BEFORE_WORDS)
    await party.say(flavour.STATION_IS_LOST if infected_won else flavour.STATION_IS_SAVED)
    await party.say(lines.INFECTED_WIN if infected_won else lines.INNOCENT_WIN)
    game.close()
    ahead = [seat for seat, won in enumerate(wins, 1) if won == max(wins)]
    if max(wins) > 1 and len(ahead) <= _MOST_NAMED_AHEAD:
        await table.say(party.line(lines.SCORE_LEADERS, *ahead, n=max(wins)))
    turn = party.times_ever_said(flavour.STATION_IS_LOST) + party.times_ever_said(
        flavour.STATION_IS_SAVED
    )
    pages = chapters_as_seated(chapters(game.record, party.called, turn), game.setup)
    return await linger_or_recap(table, view, pages)


def _how_it_began(party: Party) -> str:
    end = party.game.state
    unmasked = [mask_of(end, seat).at_the_end.fill(name=party.name(seat)) for seat in end.traitors]
    return joined(
        " ", [_("It began with {name}.", name=party.names(end.first_infected)), *unmasked]
    )
