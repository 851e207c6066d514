"""The weather station's words, picture and worth."""

from kiosk.coop import labels
from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import State
from kiosk.coop.views import Gauge
from kiosk.engine.emblems import outline
from kiosk.language.messages import _


class WeatherStationGuide(RoomGuide):
    room = Room.WEATHER_STATION
    name, mid_line = _("Weather station"), _("weather station")
    is_a_detour = True
    picture = (  # a windsock
        outline("-9,-10 -7.4,-10 -7.4,8 -5,9.5 -11,9.5 -9,8"),
        *(outline("-6,-10 -2,-9 -2,-2.5 -6,-2.5"), outline("0,-8.5 4,-7.5 4,-2.5 0,-2.5")),
        outline("6,-7 10,-6 10,-2.5 6,-2.5"),
    )

    def why_go(self, numbers: Numbers) -> str:
        if numbers.forecast_saves and numbers.forecast_steps:
            return _("A forecast saves fuel next round, and speeds the rescue.")
        if numbers.forecast_binds:
            return _("Roll next round's weather now.")
        return _("Get a forecast. Next round, take it or roll afresh.")

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(state.forecast, 1)] if state.forecast else []

    def status(self, state: State) -> str:
        sky = state.forecast and labels.SKIES_MID_LINE[state.forecast]
        return _("Next: {weather}", weather=sky) if sky else _("No forecast")

    def action(self, n: int) -> str:
        return _("Get the forecast")

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        return _("Any forecast is lost.")

    def need(self, appraisal: Appraisal) -> Need:
        weights, is_coming = (
            appraisal.weights,
            appraisal.state.sos and not appraisal.state.rescue_is_here,
        )
        return Need(weights.forecast + weights.forecast_for_the_rescue * is_coming, 1)
