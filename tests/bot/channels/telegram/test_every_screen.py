"""Every kind of screen, in every language, as the strict double takes it."""

import pytest

from bot.channels.telegram.platform import TelegramPlatform
from bot.channels.telegram.transport import open_bot
from bot.delivery.sender import Sender
from bot.delivery.update import Destination
from engine import adviser
from engine.dialogue import screens
from engine.dialogue.venue import Venue
from engine.language.locales import Locales
from tests.bot.channels.telegram.phone import Phone, settings_for
from tests.engine.shopper import Shopper
from tests.engine.shops import shop

# What is typed, or the verb of the button that is pressed.
TOUR = [
    *("/help", "!why", "!need", "!why", "!skip", "!several", "!tick", "!done"),
    *("/start", "zzzz", "Toyota Ford Kia zzzz", "/language", "!back", "!results", "!matches"),
    *("!page", "!results", "!compare", "!card", "!save", "!ask", "<b>?", "!send"),
    *("<b>!", "!leave", "!steer"),
    *("!card", "!reject", "!saved", "!back", "!answers", "!must", "!restore", "rav4"),
    *("/start toyota_suv", "!results", "!compare", "!with", "!with", "!compare"),
    *("/start", "> 300", "!mean", "< $100", "!relax", "x" * 1001),
]


# The demo has no descriptions.
DESCRIBED = f"name,price,description\nArc,10,{'It lights a whole room. ' * 200}\nBulb,20,Bright.\n"


def toured(shopper, tour):
    yield shopper.message
    for move in tour:
        if move.startswith("!"):
            actions = {b.action.split("|")[1]: b.action for b in shopper.buttons if b.action}
            shopper.sends_action(actions[move[1:]])
        else:
            shopper.types(move)
        yield shopper.message


@pytest.mark.parametrize("language", Locales.shipped().languages)
async def test_the_double_takes_every_screen(telegram, demo, language, monkeypatch, caplog):
    seen, render = set(), adviser.render

    def watched(screen, *arguments):
        seen.add(type(screen.body))
        return render(screen, *arguments)

    monkeypatch.setattr(adviser, "render", watched)
    venue = Venue("telegram", takes_requests=True, knows_contact=True)
    messages = list(toured(Shopper(demo.adviser.catalog, language, demo.adviser, venue), TOUR))
    messages += toured(Shopper(shop(DESCRIBED), language), ["arc", "!read"])
    assert seen == set(screens.Body.__subclasses__())
    phone = Phone(telegram)
    phone.type("/start")
    async with open_bot(*settings_for(telegram).telegram) as bot:
        for message in messages:
            await Sender(TelegramPlatform(bot, demo), demo).send(
                Destination(str(phone.chat)), message
            )
    assert len(phone.messages) == len(messages)
    assert caplog.records == []
