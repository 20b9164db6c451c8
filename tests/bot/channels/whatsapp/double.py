"""The Cloud API on loopback. It refuses what Meta's documentation forbids, and notes it."""

import asyncio
import hmac
import json
import random
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.channels.whatsapp.rules import MetaRefusal, check_message

TOKEN, APP_SECRET, VERIFY_TOKEN = "EAAGtokenOfTheDouble", "0123456789abcdef" * 2, "open sesame"
NUMBER_ID, NUMBER = "106540352242922", "+1 555-078-3881"
ACCOUNT_ID, APP_ID = "102290129340398", "634974688087057"
WINDOW_SECONDS = 24 * 3600


def signed(body, secret=APP_SECRET):
    return {"X-Hub-Signature-256": "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex()}


def batch_of(*values, number_id=NUMBER_ID):
    """Each value has an entry of its own, since a reader may look only at the first."""
    metadata = {"display_phone_number": "15550783881", "phone_number_id": number_id}
    about = {"messaging_product": "whatsapp", "metadata": metadata}
    entries = [{"id": "1", "changes": [{"field": "messages", "value": about | v}]} for v in values]
    return json.dumps({"object": "whatsapp_business_account", "entry": entries}).encode()


class MetaDouble:
    """`before` and `after` are for the next sends: a refusal, a coroutine function, or None.

    `failures` are error codes for the next accepted sends, which come later as statuses.
    `unconfirmed` are the values that it posts in batches, again and again until a 200.
    """

    def __init__(self):
        self.token, self.faults, self.replicas, self.unconfirmed = TOKEN, [], [], []
        self.before, self.after, self.failures, self.attempts = [], [], [], []
        self.chats, self.users, self.last_heard, self.media = defaultdict(list), {}, {}, {}
        self.broken_pictures, self.ids, self._in_flight = set(), count(), set()
        self.number = {"display_phone_number": NUMBER, "verified_name": "Kettle & Co", "id": "1"}
        ids = {"PHONE_NUMBER": NUMBER_ID, "WABA": ACCOUNT_ID, "APP": APP_ID}
        entities = [{"entity_type": kind, "id": node} for kind, node in ids.items()]
        self.number["health_status"] = {"entities": entities}
        self.subscribed = [APP_ID]

    @property
    def settings(self):
        return {
            "whatsapp_token": TOKEN,
            "whatsapp_phone_number_id": NUMBER_ID,
            "whatsapp_app_secret": APP_SECRET,
            "whatsapp_verify_token": VERIFY_TOKEN,
            "whatsapp_api_url": self.url,
        }

    @asynccontextmanager
    async def listening(self):
        application = web.Application(middlewares=[self._guard])
        application.router.add_post(f"/v25.0/{NUMBER_ID}/messages", self._send)
        application.router.add_route("*", f"/v25.0/{ACCOUNT_ID}/subscribed_apps", self._apps)
        application.router.add_get("/v25.0/{node}", self._node)
        application.router.add_get("/media/{node}", self._download)
        async with TestServer(application) as server, aiohttp.ClientSession() as self.client:
            self.url = str(server.make_url(""))
            couriers = [asyncio.create_task(self._post_batches(n)) for n in range(8)]
            try:
                yield self
            finally:
                for courier in couriers:
                    courier.cancel()
                await asyncio.gather(*couriers, return_exceptions=True)

    def push(self, value):
        self.unconfirmed.append(value := dict(value))
        return value

    async def _post_batches(self, seed):
        chance = random.Random(seed)
        while True:
            values = [v for v in self.unconfirmed if id(v) not in self._in_flight][:20]
            if not (values and self.replicas and APP_ID in self.subscribed):
                await asyncio.sleep(0.01)
                continue
            self._in_flight |= (ids := set(map(id, values)))
            body, status = batch_of(*values), None
            with suppress(aiohttp.ClientError):
                url = f"{chance.choice(self.replicas)}/whatsapp"
                async with self.client.post(url, data=body, headers=signed(body)) as response:
                    status = response.status
            if status == 200:
                self.unconfirmed[:] = [v for v in self.unconfirmed if id(v) not in ids]
            else:
                await asyncio.sleep(0.03)
            self._in_flight -= ids

    @web.middleware
    async def _guard(self, request, handler):
        try:
            if request.headers.get("Authorization") != f"Bearer {self.token}":
                raise MetaRefusal(190, 401)
            return await handler(request)
        except (AssertionError, LookupError, ValueError, web.HTTPException) as fault:
            self.faults.append(f"{request.path}: {fault!r}")
            refusal = MetaRefusal(100)
        except MetaRefusal as raised:
            refusal = raised
        error = {"message": f"(#{refusal.code})", "type": "OAuthException", "code": refusal.code}
        error |= {"error_subcode": refusal.subcode} if refusal.subcode else {}
        return web.json_response({"error": error}, status=refusal.status)

    async def _send(self, request):
        check_message(sent := await request.json())
        self.attempts.append(sent)
        await _befall(self.before)
        user = self.users[sent.get("to") or sent["recipient"]]
        picture = sent.get("interactive", {}).get("header", {}).get("image", {}).get("link")
        code = self.failures.pop(0) if self.failures else None
        if time.time() - self.last_heard[user] > WINDOW_SECONDS:
            code = 131047
        elif picture in self.broken_pictures:
            code = 131053
        status = {"id": f"wamid.out{next(self.ids)}", "timestamp": str(int(time.time()))}
        status |= {key: sent[key] for key in sent.keys() & {"biz_opaque_callback_data"}}
        status |= {"recipient_id": sent["to"]} if "to" in sent else {"recipient_user_id": user}
        if code:
            self.push({"statuses": [status | {"status": "failed", "errors": [{"code": code}]}]})
        else:
            self.chats[user].append(sent)
            self.push({"statuses": [status | {"status": name} for name in ("sent", "delivered")]})
        await _befall(self.after)
        return web.json_response({"messages": [{"id": status["id"]}]})

    async def _node(self, request):
        node, query = request.match_info["node"], request.query
        proof = hmac.digest(APP_SECRET.encode(), self.token.encode(), "sha256").hex()
        if node in self.media:
            return web.json_response({"url": f"{self.url}/media/{node}", "id": node})
        if node != NUMBER_ID:
            raise MetaRefusal(100, subcode=33)
        if query.get("appsecret_proof", proof) != proof:
            raise MetaRefusal(100)
        fields = query["fields"].split(",")
        return web.json_response({name: self.number[name] for name in self.number.keys() & fields})

    async def _apps(self, request):
        if request.method == "POST":
            self.subscribed.append(APP_ID)
            return web.json_response({"success": True})
        apps = [{"whatsapp_business_api_data": {"id": app}} for app in self.subscribed]
        return web.json_response({"data": apps})

    async def _download(self, request):
        return web.Response(body=self.media[request.match_info["node"]], content_type="audio/ogg")


async def _befall(mishaps):
    mishap = mishaps.pop(0) if mishaps else None
    if isinstance(mishap, Exception):
        raise mishap
    if mishap:
        await mishap()
