from dataclasses import replace

import pytest

from bot.channels.whatsapp import errors, formatting
from bot.channels.whatsapp.platform import WhatsAppPlatform
from tests.bot.channels.whatsapp.phone import WhatsAppPhone
from tests.bot.pauses import _short_pauses  # noqa: F401
from tests.bot.shops import KETTLE_SETTINGS, open_shop

SETTINGS = f"""
source = "lamps.csv"
link = "link"
picture = "picture"
description = "about"
{KETTLE_SETTINGS}"""


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    limits = replace(formatting.LIMITS, pace=None, verdict_seconds=0.05)
    monkeypatch.setattr(WhatsAppPlatform, "limits", limits)
    monkeypatch.setattr(errors, "OUTAGE_SECONDS", 0.01)
    monkeypatch.setattr(errors, "_PAUSES", {})


@pytest.fixture
def phone(meta):
    return WhatsAppPhone(meta)


@pytest.fixture
async def lamps(home):
    """Lamp 1 has a WebP picture, and lamp 2 a link that leaves little room for text."""
    links = {2: "?variant=" + "a_b" * 280}
    rows = [
        f"{n},Lamp {n},{20 + n},{('red', 'blue')[n % 2]},"
        f"https://shop.example/{n}{links.get(n, '')},"
        f"https://shop.example/{n}.{'webp' if n == 1 else 'jpg'},{'It lights a whole room. ' * 30}"
        for n in range(8)
    ]
    (home / "lamps.csv").write_text("\n".join(["id,name,price,colour,link,picture,about", *rows]))
    (home / "lamps.toml").write_text(SETTINGS)
    return await open_shop(home / "lamps.toml")
