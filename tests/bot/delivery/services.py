"""Telegram and the pager behind one set of names, so that delivery's tests can drive both."""

from bot.delivery.platform import Blocked, Drop, Fatal, Wait
from engine.language.message import Typed
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.delivery.pager import Pager


class TelegramService:
    name = "telegram"
    passing = Refusal(502, "Bad Gateway")
    pause = Refusal(429, "Too Many Requests", retry_after=1)
    fatal = Refusal(401, "Unauthorized")
    lasting = (
        Refusal(403, "Forbidden: bot was blocked by the user"),
        Refusal(400, "Bad Request: not enough rights"),
        Refusal(403, "Forbidden: the group chat was deleted"),
    )

    def __init__(self, telegram, *, webhook):
        self._telegram, self._webhook = telegram, webhook
        self.mishaps, self.redeliver = telegram.before["sendMessage"], telegram.redeliver

    def running(self, shop, vault):
        return running(self._telegram, shop, vault, webhook=self._webhook)

    def shopper(self, user):
        return f"{user}:{user}"

    def says(self, user, text):
        return Phone(self._telegram, user).type(text)

    def texts(self, user):
        return [message["text"] for message in Phone(self._telegram, user).messages]

    @property
    def unconfirmed(self):
        return self._telegram.unconfirmed

    @property
    def pictures_tried(self):
        calls = self._telegram.called("sendMessage")
        return [call["link_preview_options"].get("url") for call in calls]


class PagerService(Pager):
    passing, pause = Wait("No signal"), Wait("Too many pages", 1)
    fatal, lasting = Fatal("The contract has ended."), (Blocked("Muted"), Drop("Too long"))

    def shopper(self, user):
        return f"user-{user}:user-{user}"

    def says(self, user, text):
        return self.push(f"user-{user}", Typed(text))

    def texts(self, user):
        return [message.text for message in self.chats[f"user-{user}"]]

    @property
    def pictures_tried(self):
        return [message.picture for message in self.attempts]
