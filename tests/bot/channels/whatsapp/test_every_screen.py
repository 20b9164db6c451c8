"""Every kind of screen, in every language, as the strict double takes it."""

from dataclasses import replace

import pytest

from bot.app.settings import Settings
from bot.channels.whatsapp.api import open_api
from bot.channels.whatsapp.labels import LONGEST_BUTTON
from bot.channels.whatsapp.markup import marked_up
from bot.channels.whatsapp.platform import VENUE, WhatsAppPlatform
from bot.delivery.outages import Outages
from bot.delivery.sender import Sender
from bot.delivery.update import Destination
from engine import adviser
from engine.dialogue import screens
from engine.language.actions import MORE
from engine.language.locales import Locales
from engine.language.message import Pressed, Span
from tests.bot.channels.telegram.test_every_screen import DESCRIBED, TOUR, toured
from tests.bot.channels.whatsapp.rules import styled_parts
from tests.engine.shopper import Shopper
from tests.engine.shops import shop

LANGUAGES = Locales.shipped().languages


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_action_of_every_screen_can_be_reached(
    meta, phone, demo, lamps, vault, language, monkeypatch, caplog
):
    seen, render = set(), adviser.render

    def watched(screen, *arguments):
        seen.add(type(screen.body))
        return render(screen, *arguments)

    async def reachable(shopper, message):
        await sender.send(Destination(phone.chat), message)
        if not (more := [action for action in phone.actions if action.startswith(MORE)]):
            return phone.actions
        here = phone.actions[:-1]
        turn = shopper.adviser.respond(shopper.session, Pressed(*more), language, venue)
        assert turn.session == shopper.session
        return here + await reachable(shopper, turn.message)

    monkeypatch.setattr(adviser, "render", watched)
    venue = replace(VENUE, takes_requests=True)
    tours = [
        (Shopper(demo.adviser.catalog, language, demo.adviser, venue), TOUR),
        (Shopper(lamps.adviser.catalog, language, lamps.adviser, venue), ["/start p-2", "zzz?"]),
        (Shopper(shop(DESCRIBED), language, venue=venue), ["arc", "!read"]),
    ]
    phone.value("text", {})  # Which opens the window.
    async with open_api(Settings(**meta.settings).whatsapp) as api:
        sender = Sender(WhatsAppPlatform(api, None, demo, Outages(vault)), demo)
        for shopper, tour in tours:
            for message in toured(shopper, tour):
                offered = {button.action for row in message.buttons for button in row} - {None}
                assert set(await reachable(shopper, message)) == offered
    assert seen == set(screens.Body.__subclasses__())
    assert caplog.records == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_labels_of_screens_with_few_buttons_fit_them(demo, language):
    beside_a_picture = ("pass-question-on", "command-human", "save", "unsave", "ask-the-shop")
    others = ("more-buttons", "whatsapp-choose", "thread-leave", "thread-end", "send", "back")
    labels = [demo.adviser.say(name, language) for name in (*beside_a_picture, *others)]
    assert [label for label in labels if len(label) > LONGEST_BUTTON] == []


@pytest.mark.parametrize(
    "text",
    ["*a* _b_ ~c~ `d` ```e```", "5* hotel, 4* too", "**", "(_a_)", "*_~a~_*", "a *b", "é *é* é"],
)
def test_only_our_own_styles_show(text):
    assert styled_parts(marked_up((Span(text),))) == []
    bold = marked_up((Span(f" {text} ", bold=True), Span(text)))
    assert [len(part) for part in styled_parts(bold)] == [len(text) + 2]


def test_what_a_shopper_may_copy_stays_as_it_is():
    text = "SAVE_10 ann_lee@shop.example 2*3 https://shop.example/_a_/~b?c=*"
    assert marked_up((Span(text),)) == text
    assert marked_up((Span("> 40 W"),)) == "\u2060> 40 W"
