"""The weather station, where next round's weather is rolled early."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Event, State, Step


class WeatherStationRules(RoomRules):
    room = Room.WEATHER_STATION

    def output(self, state: State, workers: int, card: bool) -> int:
        return int(not state.forecast)

    def use(self, state: State, amount: int, card: bool) -> State:
        return state.wait(Step.WEATHER)

    def spoil(self, state: State) -> State:
        return state.but(forecast=None).tell(Event.FORECAST_LOST) if state.forecast else state
