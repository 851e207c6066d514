"""The whole of The Dog. As in the party game, starting this on a stored game resumes it."""

from itertools import chain

from kiosk.engine import interruptions
from kiosk.engine.step import Cause, Paused
from kiosk.engine.touches import Act, OnItem, Touch
from kiosk.language.messages import _, joined
from kiosk.party.every_line import lines_of_the_dog
from kiosk.party.host import pause
from kiosk.party.host.dog import rounds, verdict
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.rules import Vote
from kiosk.party.rules.dog import DogPhase
from kiosk.party.scenes.nightfall import ChangeSeats
from kiosk.party.text import dog, lines
from kiosk.party.views.common import PartyAct
from kiosk.party.views.dog import DogPause
from kiosk.voice.phrases import Line


async def host_the_dog(
    huddle: Huddle, *, is_new_to_some: bool = False, resumed: bool = False
) -> Touch:
    """Runs a game, and returns what the table wants next: AGAIN, PEEKED, RESEAT, or home."""
    table, names = huddle.table, [name.line for name in huddle.called]
    table.sound.render_ahead(lambda: chain(names, lines_of_the_dog(range(1, 4))))
    table.phones.clear_captions()
    huddle.show_the_phones(_("The Dog"), _("Listen to the box."))
    table.rules_in_brief = dog.BRIEF
    huddle.is_being_taught = is_new_to_some
    try:
        return await _until_over(huddle, resumed)
    finally:
        table.rules_in_brief = ()


async def _until_over(huddle: Huddle, resumed: bool) -> Touch:
    request: Touch = Act.RESUME
    if resumed:
        request = await _menu(
            huddle, _("Welcome back"), [huddle.line(lines.WELCOME_BACK)], Cause.TOUCH
        )
    while request is Act.RESUME:
        try:
            async with huddle.table.pausable():
                if huddle.is_being_taught:
                    await rounds.teach(huddle)
                    huddle.is_being_taught = False
                while not huddle.game.known.winner:
                    await step(huddle)
        except Paused as paused:
            request = await _pause(huddle, paused.cause)
        except ChangeSeats:
            request = PartyAct.RESEAT
        else:
            return await verdict.ending(huddle)
    if request is not Act.BACK:  # with which the game stays open
        huddle.game.close()
    return request


async def step(huddle: Huddle) -> None:
    game = huddle.game
    if isinstance(game.untold, Vote):
        with game.telling():
            await verdict.tell_the_test(huddle)
    elif game.setup.asked < huddle.round:
        await rounds.ask_the_questions(huddle)
    elif huddle.talked_in < huddle.round and not game.untold:
        await rounds.talk(huddle)
    elif game.known.phase is DogPhase.VOTE:
        await verdict.hold_the_vote(huddle)
    else:
        await rounds.deal_the_numbers(huddle)


async def _pause(huddle: Huddle, cause: Cause) -> Touch:
    said = [huddle.line(lines.EYES_OPEN if huddle.eyes_are_shut else lines.PAUSED)]
    huddle.eyes_are_shut = False
    said += interruptions.apology(huddle.table, cause)
    return await _menu(huddle, _("Paused"), said, cause)


async def _menu(huddle: Huddle, headline: str, said: list[Line], cause: Cause) -> Touch:
    table, game = huddle.table, huddle.game
    huddle.show_the_phones(_("Paused"))
    while True:
        note = interruptions.explanation(table, cause) or interruptions.whether_saved(game.is_saved)
        options = (setting.option(game.store) for setting in table.pause_settings)
        shown = tuple(joined(": ", (option.label, option.value)) for option in options)
        touch, said = await table.ask(DogPause(headline, note, shown), *said), []
        if isinstance(touch, OnItem):
            (setting := table.pause_settings[touch.number]).step(game.store)
            said = [huddle.line(lines.HOW_LOUD)] * setting.is_heard
        elif (
            touch not in pause.ARE_YOU_SURE or await table.ask(pause.ARE_YOU_SURE[touch]) is Act.GO
        ):
            return touch
