"""A Bot API server on loopback, for one bot."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from itertools import count

from aiohttp import web

from tests.bot.channels.telegram import rules
from tests.bot.channels.telegram.rules import Fault, Refusal, require

TOKEN = "4242:AAH-test_token_that_must_never_be_logged"
BOT = {"id": 4242, "is_bot": True, "first_name": "Shop", "username": "ShopBot"}
CONTENT = ("text", "entities", "link_preview_options", "reply_markup")


def chat(chat_id):
    return {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}


class TelegramDouble:
    """`before[method]` is a list of mishaps for its next calls: a Refusal, or a coroutine function
    to await first. `disliked` has addresses that look sound and are refused all the same.
    """

    def __init__(self):
        self.token, self.webhook = TOKEN, ""
        self.unconfirmed, self.update_ids = [], count(1000)
        self.chats, self.taps, self.menus = defaultdict(dict), {}, {}
        self.blocked, self.disliked = set(), set()
        self.before, self.calls, self.faults = defaultdict(list), [], []
        self._message_ids, self._news = count(1), asyncio.Event()
        self.application = web.Application()
        self.application.router.add_post("/bot{token}/{method}", self._serve)
        self.application.on_shutdown.append(self._release_polls)

    def push(self, **update):
        update = {"update_id": next(self.update_ids), **update}
        self.redeliver(update)
        return update

    def redeliver(self, update):
        self.unconfirmed.append(update)
        self._news.set()

    def new_message(self, chat_id, **fields):
        self.chats[chat_id]  # A bot cannot write first.
        return {"message_id": next(self._message_ids), "date": 1, "chat": chat(chat_id), **fields}

    def called(self, method):
        return [given for name, given in self.calls if name == method]

    async def _release_polls(self, _):
        self._news.set()

    async def _serve(self, request):
        method, body = request.match_info["method"], await request.read()
        method = next((name for name in rules.PARAMETERS if name.lower() == method.lower()), method)
        given = json.loads(body or "{}")
        try:
            if request.match_info["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            require(request.content_type == "application/json", "unsupported content type")
            rules.check_parameters(method, given)
            self.calls.append((method, given))
            if self.before[method]:
                mishap = self.before[method].pop(0)
                if isinstance(mishap, Refusal):
                    raise mishap
                await mishap()
            return web.json_response({"ok": True, "result": await getattr(self, method)(**given)})
        except Refusal as refusal:
            if isinstance(refusal, Fault):
                self.faults.append((method, refusal.body["description"], given))
            return web.json_response(refusal.body, status=refusal.code)

    async def getMe(self):
        return BOT

    async def getWebhookInfo(self):
        return {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": 0}

    async def getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=()):  # noqa: ASYNC109
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.unconfirmed = [u for u in self.unconfirmed if u["update_id"] >= offset]
        if not self.unconfirmed:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), timeout)
        return self.unconfirmed[:limit]

    async def setMyCommands(self, commands, language_code=""):
        rules.check_menu(commands, language_code)
        self.menus[language_code] = {entry["command"]: entry["description"] for entry in commands}
        return True

    async def sendMessage(self, chat_id, message_thread_id=None, **content):
        self._check(chat_id, content)
        message = self.new_message(chat_id, **{"from": BOT}, **content)
        if message_thread_id:
            require(chat_id < 0, "message thread not found")
            message |= {"message_thread_id": message_thread_id, "is_topic_message": True}
        self.chats[chat_id][message["message_id"]] = message
        return message

    async def editMessageText(self, chat_id, message_id, **content):
        self._check(chat_id, content)
        if (message := self.chats[chat_id].get(message_id)) is None:
            raise Refusal(400, "Bad Request: message to edit not found")
        if all(message.get(part) == content.get(part) for part in CONTENT):
            raise Refusal(400, "Bad Request: message is not modified: specified new message ...")
        edited = {name: value for name, value in message.items() if name not in CONTENT} | content
        self.chats[chat_id][message_id] = edited
        return edited

    async def answerCallbackQuery(self, callback_query_id, text=""):
        require(len(text) <= 200, "MESSAGE_TOO_LONG")
        if self.taps.get(callback_query_id, "unknown") is not None:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired")
        self.taps[callback_query_id] = text
        return True

    def _check(self, chat_id, content):
        require(chat_id in self.chats, "chat not found")
        if chat_id in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        rules.check_content(content)
        if content.get("link_preview_options", {}).get("url") in self.disliked:
            raise Refusal(400, "Bad Request: WEBPAGE_URL_INVALID")
        rows = content.get("reply_markup", {}).get("inline_keyboard", [])
        if any(button.get("url") in self.disliked for row in rows for button in row):
            raise Refusal(400, "Bad Request: BUTTON_URL_INVALID")
