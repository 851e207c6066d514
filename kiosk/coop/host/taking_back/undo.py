"""Takes back what the players have entered."""

from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import moves
from kiosk.coop.rules.state import Step


def call_off_the_escape(game: CoopGame) -> None:
    """Goes back to before the boarding, but keeps any counter that was corrected during it."""
    corrections: list[moves.Correct] = []
    while game.state.step is Step.BOARD:
        if isinstance(move := game.record.moves[-1], moves.Correct):
            corrections.insert(0, move)
        game.undo()
    for correction in corrections:
        game.play(correction)
