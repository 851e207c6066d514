"""A whole table of bots, with chance: the next move of a game, whatever is due."""

from collections.abc import Sequence
from random import Random
from typing import assert_never

from kiosk.party import rules
from kiosk.party.bots import evidence
from kiosk.party.bots.eye import Eye
from kiosk.party.bots.strategy import Bots
from kiosk.party.rules import Event, Move, Phase, Side, State, events, numbers

WORTH_A_BURNING = 0.5  # the chance, by public facts, that a suspect is infected
_POINTLESS = (Event.WHITEOUT,)  # a table can have this or the floodlights, but never both


class BotTable:
    def __init__(self, rng: Random, eye: float | None) -> None:
        self._rng = rng
        self._bots = Bots(rng)
        self.suspicion = self._bots.suspicion
        self._eye = None if eye is None else Eye(eye, self.suspicion, rng)

    def next_move(self, state: State) -> Move:
        rng, roles = self._rng, state.options.roles
        match state.phase:
            case Phase.DEAL:
                holders = rng.sample(state.living, len(roles))
                return rules.Deal(dict(zip(roles, holders, strict=True)))
            case Phase.FIRST_NIGHT:
                return rules.FirstInfected(rng.choice(rules.may_be_first_infected(state)))
            case Phase.DUSK:
                return self._naming(state)
            case Phase.NIGHT:
                asleep = [seat for seat in state.innocent if seat not in state.attacked]
                return rules.Infect(self._bots.victim(asleep, self._prized(state)))
            case Phase.NUMBERS:
                self.suspicion.see_leads(evidence.leads(state.living, state.infected, rng))
                return numbers.draw(state.infected, rng)
            case Phase.DAWN:
                return events.draw(state, rng, _POINTLESS)
            case Phase.VOTE | Phase.RUNOFF:
                return self._burning(state) or self._vote(state)
            case Phase.LOT:
                return rules.Lot(rng.choice(state.candidates))
            case Phase.FINALE:
                return self._accusation(state)
            case Phase.OVER:
                raise AssertionError("the game is over")
            case unknown:
                assert_never(unknown)

    def _prized(self, state: State) -> list[int]:
        """Returns those who are known to hold a role."""
        return [seat for seat in (self.suspicion.informant, state.burner) if seat]

    def _naming(self, state: State) -> rules.Naming:
        """Returns the names that the holders of roles give. Nobody else's would count."""
        names = {}
        for role in state.options.roles:
            if role.names_on(state.day + 1) and (holder := state.living_holder(role)):
                among = [s for s in state.living if s != holder and role.may_name(state, holder, s)]
                if among and role.guards:
                    names[holder] = self._bots.ward(among, self._prized(state))
                elif among:
                    names[holder] = self._bots.suspect(among)
        return rules.Naming(names)

    def _burning(self, state: State) -> rules.Burn | None:
        bearer = state.holders and state.burner
        if not bearer or state.phase is not Phase.VOTE:
            return None
        knows = rules.knowledge(state, bearer)
        others = [seat for seat in state.living if seat != bearer]
        if knows.side is Side.INFECTED:
            is_ready = knows.allies and state.day > 1
            return rules.Burn(self._bots.scapegoat(knows, others)) if is_ready else None
        weights = self.suspicion.weights(others)
        enough = 0 if state.last_chance else WORTH_A_BURNING * sum(weights) / len(state.infected)
        likely = [seat for seat, weight in zip(others, weights, strict=True) if weight >= enough]
        return rules.Burn(self._suspect(state, likely)) if likely else None

    def _vote(self, state: State) -> rules.Vote:
        if self._eye:
            return rules.Vote(self._eye.ballots(state))
        voters = [rules.knowledge(state, seat) for seat in state.voters]
        return rules.Vote(self._bots.ballots(voters, state.candidates, state.places))

    def _accusation(self, state: State) -> rules.Accuse:
        assert state.accuser
        knows = rules.knowledge(state, state.accuser)
        if state.accuser in state.traitors:
            return rules.Accuse(self._bots.scapegoat(knows, state.candidates))
        return rules.Accuse(self._suspect(state, state.candidates))

    def _suspect(self, state: State, among: Sequence[int]) -> int:
        return self._eye.suspect(state, among) if self._eye else self._bots.suspect(among)
