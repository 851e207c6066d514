"""All that is shown, said and advised of each room. `GUIDES` lists them."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.dormitory import DormitoryGuide
from kiosk.coop.rooms.guide import RoomGuide
from kiosk.coop.rooms.kennel import KennelGuide
from kiosk.coop.rooms.kitchen import KitchenGuide
from kiosk.coop.rooms.laboratory import LaboratoryGuide
from kiosk.coop.rooms.plant import BoilerGuide, GeneratorGuide
from kiosk.coop.rooms.radio import RadioGuide
from kiosk.coop.rooms.stores import ArmoryGuide, WarehouseGuide
from kiosk.coop.rooms.vehicles import HelicopterGuide, SnowCatGuide
from kiosk.coop.rooms.weather_station import WeatherStationGuide

GUIDES: dict[Room, RoomGuide] = {
    guide.room: guide
    for guide in (
        *(BoilerGuide(), GeneratorGuide(), KitchenGuide(), ArmoryGuide(), WarehouseGuide()),
        *(HelicopterGuide(), SnowCatGuide(), RadioGuide(), LaboratoryGuide()),
        *(WeatherStationGuide(), DormitoryGuide(), KennelGuide()),
    )
}
