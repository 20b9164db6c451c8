"""Units of measure, and how those of one quantity convert."""

from dataclasses import dataclass

from engine.ingest.cells.numbers import Written
from engine.ingest.words.vocabulary import spellings

_SIZES: dict[str, dict[str, float]] = {
    "mass": {"mg": 0.001, "g": 1, "kg": 1000, "t": 1e6, "oz": 28.349523125, "lb": 453.59237},
    "length": {"nm": 1e-6, "mm": 1, "cm": 10, "m": 1000, "in": 25.4, "ft": 304.8},
    "distance": {"km": 1, "mi": 1.609344},
    "area": {"m²": 1, "ft²": 0.09290304},
    "volume": {"ml": 1, "cc": 1, "cl": 10, "dl": 100, "l": 1000, "fl oz": 29.5735295625},
    "data": {"KB": 1, "MB": 1024, "GB": 1024**2, "TB": 1024**3},
    "frequency": {"Hz": 1, "kHz": 1e3, "MHz": 1e6, "GHz": 1e9},
    "power": {"W": 1, "kW": 1000, "hp": 745.7},
    "energy": {"Wh": 1, "kWh": 1000},
    "charge": {"mAh": 1, "Ah": 1000},
    "time": {"ms": 1, "min": 60e3, "h": 3600e3, "days": 86400e3},
    "term": {"months": 1, "years": 12},
    "speed": {"km/h": 1, "mph": 1.609344},
}
_UNCONVERTED = (
    *("V", "MP", "dB", "rpm", "Nm", "bar", "psi", "lm", "ppi", "dpi", "px", "kcal", "°C", "mpg"),
    *("g/l", "l/100km", "Mbps", "Pa", "BTU", "%"),
)


@dataclass(frozen=True)
class Unit:
    symbol: str
    quantity: str
    size: float = 1


UNITS = {symbol: Unit(symbol, symbol) for symbol in _UNCONVERTED} | {
    symbol: Unit(symbol, quantity, size)
    for quantity, sizes in _SIZES.items()
    for symbol, size in sizes.items()
}
_BY_LOWER_CASE = {symbol.casefold(): unit for symbol, unit in UNITS.items()}


def unit_named(text: str) -> Unit | None:
    spelling = text.strip().rstrip(".").casefold()
    symbol = spellings("units").get(spelling, text)
    return UNITS.get(symbol) or _BY_LOWER_CASE.get(spelling)


def unit_of(number: Written | None) -> Unit | None:
    """Gives the unit of a measure such as "2 kg", which has nothing before its number."""
    return unit_named(number.after) if number and not number.before else None


def unit_shown(text: str) -> str:
    """Spells a unit as the file does, but "gb" as "GB", and inches as the sign that all read."""
    unit = unit_named(text)
    if unit and unit.symbol == "in":
        return '"'
    return unit.symbol if unit and unit.symbol.casefold() == text.casefold() else text
