"""A Bot API server on loopback, for one bot."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.channels.telegram import rules
from tests.bot.channels.telegram.courier import Courier
from tests.bot.channels.telegram.rules import Fault, Refusal, require

TOKEN = "4242:AAH-test_token_that_must_never_be_logged"
BOT = {"id": 4242, "is_bot": True, "first_name": "Shop", "username": "ShopBot"}
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
TEXTS = ("text", "callback_query_id", "caption", "document", "photo")
CONTENT = ("text", "entities", "link_preview_options", "reply_markup")


def chat(chat_id):
    return {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}


async def _parameters(request):
    if request.content_type == "application/json":
        return json.loads(await request.read() or "{}")
    form = (await request.post()).items()
    return {name: value if name in TEXTS else json.loads(value) for name, value in form}


async def _suffer(mishaps):
    if mishaps and (mishap := mishaps.pop(0)):
        if isinstance(mishap, Refusal):
            raise mishap
        await mishap()


class TelegramDouble:
    """`before[method]` is a list of mishaps for its next calls: a Refusal, or a coroutine function
    to await first; those in `after[method]` come when the call has had its effect. `disliked` has
    addresses that look sound and are refused all the same. `shown` has, for each chat, the method
    and text of every reply that reached it. Users in `unmet` have never opened the bot.
    Privacy mode holds in every group but those in `admin_of`. A self-hosted server has a `folder`
    for files, whose paths it gives, and `serves_files` only with a web server in front.
    """

    def __init__(self):
        self.token, self.webhook = TOKEN, ""
        self.unconfirmed, self.update_ids = [], count(1000)
        self.chats, self.taps, self.menus = defaultdict(dict), {}, {}
        self.blocked, self.disliked, self.unmet = set(), set(), set()
        self.files, self.searches, self.chat_menus = {}, {}, {}
        self.admin_of, self.upgraded, self.picture_refusal = set(), {}, "WEBPAGE_URL_INVALID"
        self.folder, self.serves_files = None, True
        self.before, self.calls, self.faults = defaultdict(list), [], []
        self.after, self.shown = defaultdict(list), defaultdict(list)
        self.courier, self._webhook_set, self.webhook_error = Courier(self), 0, {}
        self._message_ids, self._news = count(1), asyncio.Event()
        self.application = web.Application()
        self.application.router.add_post("/bot{token}/{method}", self._serve)
        self.application.router.add_get("/file/bot{token}/documents/{file_id}", self._download)
        self.application.on_shutdown.append(self._release_polls)

    @asynccontextmanager
    async def listening(self):
        async with TestServer(self.application) as server, self.courier.running():
            self.url = str(server.make_url(""))
            yield self

    def push(self, **update):
        update = {"update_id": next(self.update_ids), **update}
        self.redeliver(update)
        return update

    def pass_on(self, kind, message):
        """Makes an update of a person's message, unless privacy mode keeps it from the bot."""
        group = message["chat"]["id"]
        if group > 0 or group in self.admin_of or rules.passes_privacy_mode(message, BOT):
            return self.push(**{kind: message})
        return None

    def upgrade(self, group, supergroup, admin):
        """Makes a group a supergroup, which has another id and none of its messages."""
        self.upgraded[group] = supergroup
        last = self.new_message(group, **{"from": admin}, migrate_to_chat_id=supergroup)
        first = self.new_message(supergroup, **{"from": ANONYMOUS}, migrate_from_chat_id=group)
        self.push(message=last)
        return self.push(message=first | {"sender_chat": chat(supergroup)})

    def redeliver(self, update):
        self.unconfirmed.append(update)
        self._news.set()
        self.courier.carry(update)

    def new_message(self, chat_id, **fields):
        self.chats[chat_id]  # A bot cannot write first.
        self.unmet.discard(chat_id)
        return {"message_id": next(self._message_ids), "date": 1, "chat": chat(chat_id), **fields}

    def called(self, method):
        return [given for name, given in self.calls if name == method]

    async def _release_polls(self, _):
        self._news.set()

    async def _serve(self, request):
        method, given = request.match_info["method"], await _parameters(request)
        try:
            if request.match_info["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            rules.check_parameters(method, given)
            self.calls.append((method, given))
            await _suffer(self.before[method])
            result = await getattr(self, method)(**given)
            await _suffer(self.after[method])
            return web.json_response({"ok": True, "result": result})
        except Refusal as refusal:
            if isinstance(refusal, Fault):
                self.faults.append((method, refusal.body["description"], given))
            return web.json_response(refusal.body, status=refusal.code)

    async def _download(self, request):
        file_id = request.match_info["file_id"]
        if request.match_info["token"] != self.token or not self.serves_files:
            return web.json_response(Refusal(404, "Not Found").body, status=404)
        return web.Response(body=self.files[file_id])

    async def getFile(self, file_id):
        if (data := self.files.get(file_id)) is None:
            raise Refusal(400, "Bad Request: wrong file_id or the file is temporarily unavailable")
        path = f"documents/{file_id}"
        if self.folder:
            (path := self.folder / self.token / path).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        else:
            require(len(data) <= 20 * 2**20, "file is too big")
        about = {"file_id": file_id, "file_unique_id": "u", "file_size": len(data)}
        return about | {"file_path": str(path)}

    async def sendChatAction(self, chat_id, action):
        require(action == "typing", "wrong parameter action in request")
        self._reach(chat_id)
        return True

    async def sendDocument(self, chat_id, document, caption=""):
        return self._send_file("sendDocument", chat_id, document, caption)

    async def sendPhoto(self, chat_id, photo, caption=""):
        require(photo.file.read(4) == b"\x89PNG", "IMAGE_PROCESS_FAILED")
        return self._send_file("sendPhoto", chat_id, photo, caption)

    def _send_file(self, method, chat_id, file, caption):
        self._reach(chat_id)
        require(len(caption) <= 1024, "message caption is too long")
        file.file.seek(0)
        require(data := file.file.read(), "file must be non-empty")
        message = self.new_message(chat_id, **{"from": BOT}, caption=caption)
        self.chats[chat_id][message["message_id"]] = message | {"file": (file.filename, data)}
        self.shown[chat_id].append((method, caption))
        return message

    async def answerInlineQuery(self, inline_query_id, results, button, **caching):
        rules.check_results(results, button)
        if any(address in json.dumps(results) for address in self.disliked):
            raise Refusal(400, "Bad Request: BUTTON_URL_INVALID")
        if self.searches.get(inline_query_id, "unknown") is not None:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired")
        self.searches[inline_query_id] = results
        return True

    async def getMe(self):
        return BOT

    async def getWebhookInfo(self):
        info = {"url": self.webhook, "pending_update_count": len(self.unconfirmed)}
        return info | {"has_custom_certificate": False} | self.webhook_error

    async def setWebhook(self, url, max_connections=40, allowed_updates=(), secret_token=""):
        rules.check_webhook(url, max_connections, secret_token)
        if time.monotonic() - self._webhook_set < 1:
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        self._webhook_set, self.webhook = time.monotonic(), url
        self.courier.begin(secret_token, max_connections)
        return True

    async def deleteWebhook(self, drop_pending_updates=False):
        self.webhook, self.unconfirmed = "", [] if drop_pending_updates else self.unconfirmed
        return True

    async def getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=()):  # noqa: ASYNC109
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.unconfirmed = [u for u in self.unconfirmed if u["update_id"] >= offset]
        if not self.unconfirmed:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), timeout)
        return self.unconfirmed[:limit]

    async def setMyCommands(self, commands, language_code="", scope=None):
        rules.check_menu(commands, language_code)
        menu = {entry["command"]: entry["description"] for entry in commands}
        if scope:
            require(scope["type"] == "chat", "unsupported scope type")
            self._reach(scope["chat_id"])
            self.chat_menus[scope["chat_id"]] = menu
        else:
            self.menus[language_code] = menu
        return True

    async def sendMessage(self, chat_id, message_thread_id=None, **content):
        self._check(chat_id, content)
        message = self.new_message(chat_id, **{"from": BOT}, **content)
        if message_thread_id:
            require(chat_id < 0, "message thread not found")
            message |= {"message_thread_id": message_thread_id, "is_topic_message": True}
        self.chats[chat_id][message["message_id"]] = message
        self.shown[chat_id].append(("sendMessage", content["text"]))
        return message

    async def editMessageText(self, chat_id, message_id, **content):
        self._check(chat_id, content)
        if (message := self.chats[chat_id].get(message_id)) is None:
            raise Refusal(400, "Bad Request: message to edit not found")
        self.shown[chat_id].append(("editMessageText", content["text"]))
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

    def _reach(self, chat_id):
        if chat_id in self.unmet:
            raise Refusal(400, "Bad Request: chat not found")
        require(chat_id in self.chats, "chat not found")
        if supergroup := self.upgraded.get(chat_id):
            reason = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, reason, migrate_to_chat_id=supergroup)
        if chat_id in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")

    def _check(self, chat_id, content):
        self._reach(chat_id)
        rules.check_content(content)
        if content.get("link_preview_options", {}).get("url") in self.disliked:
            raise Refusal(400, f"Bad Request: {self.picture_refusal}")
        rows = content.get("reply_markup", {}).get("inline_keyboard", [])
        if any(button.get("url") in self.disliked for row in rows for button in row):
            raise Refusal(400, "Bad Request: BUTTON_URL_INVALID")
