"""Telegram and WhatsApp behind one set of names, so that one fault run drives both."""

from itertools import count

from bot.channels.telegram.formatting import post_of
from bot.channels.whatsapp.formatting import LIMITS, content_of
from bot.channels.whatsapp.parsing import delivery_id
from bot.channels.whatsapp.platform import VENUE as WHATSAPP_VENUE
from bot.delivery.layout import laid_out, with_toast_as_text
from engine.language.message import Pressed, Typed
from tests.bot.channels.telegram.phone import VENUE, WEBHOOK_URL, Phone
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.channels.whatsapp.double import APP_SECRET, TOKEN
from tests.bot.channels.whatsapp.phone import WhatsAppPhone, text_of
from tests.bot.channels.whatsapp.rules import MetaRefusal


class OnTelegram:
    venue, language, ready, keeps_order = VENUE, "en", "Telegram is on", True
    pause = Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
    failure, late = Refusal(502, "Bad Gateway"), Refusal(504, "Gateway Timeout")
    methods = ("editMessageText", "sendMessage", "answerCallbackQuery")

    def __init__(self, double, *, polling=False):
        self.double, self.polling, self.replicas = double, polling, double.courier.replicas
        self.before, self.after, self.secrets = double.before, double.after, [double.token[5:]]
        double.update_ids = count(10**8)

    def settings(self, call_seconds):
        return {
            "TELEGRAM_BOT_TOKEN": self.double.token,
            "TELEGRAM_API_URL": self.double.url,
            "WHICHONE_WEBHOOK_URL": "" if self.polling else WEBHOOK_URL,
            "WHICHONE_TELEGRAM_SECONDS": str(call_seconds),
        }

    def phone(self, number):
        return Phone(self.double, number)

    def delivery(self, update):
        return update["update_id"]

    def redeliver(self, update):
        """Says whether it could: polling repeats nothing that was confirmed."""
        if self.double.webhook:
            self.double.courier.duplicate(update)
        return bool(self.double.webhook)

    def shown(self, chat):
        return self.double.shown[chat]

    def as_shown(self, adviser, incoming, message):
        return {Typed: "sendMessage", Pressed: "editMessageText"}[type(incoming)], post_of(message)[
            "text"
        ]

    @property
    def taps_left_spinning(self):
        return list(self.double.taps.values()).count(None)


class OnWhatsApp:
    venue, language, ready, keeps_order = WHATSAPP_VENUE, None, "WhatsApp is on", False
    pause, failure, late = MetaRefusal(130429), MetaRefusal(131000, 500), MetaRefusal(2, 503)
    methods, secrets, taps_left_spinning = ("sendMessage",), (TOKEN, APP_SECRET, "BR.0", "55119"), 0

    def __init__(self, double):
        self.double, self.replicas = double, double.replicas
        self.before, self.after = {"sendMessage": double.before}, {"sendMessage": double.after}

    def settings(self, call_seconds):
        own = {name.upper(): value for name, value in self.double.settings.items()}
        return own | {"WHICHONE_WHATSAPP_SECONDS": str(call_seconds)}

    def phone(self, number):
        return WhatsAppPhone(self.double, number, hidden=number % 4 == 0, name=f"Shopper {number}")

    def delivery(self, value):
        return int(delivery_id(value["messages"][0]["id"]))

    def redeliver(self, value):
        return bool(self.double.push(value))

    def shown(self, chat):
        return [("sendMessage", text_of(sent)) for sent in self.double.chats[chat]]

    def as_shown(self, adviser, incoming, message):
        voice = adviser.voice(message.language)
        laid = laid_out(with_toast_as_text(message), LIMITS, voice.say("more-buttons"))
        return "sendMessage", text_of(content_of(laid, voice))
