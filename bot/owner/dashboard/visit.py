"""One request to the dashboard: who asks, in which language, and how a page is sent back.

Every page is one step below /owner/, and names the others relatively, so that a proxy may put the
whole service under any path.
"""

from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import ClassVar
from urllib.parse import parse_qsl, urlencode

from aiohttp import hdrs, web

from bot.delivery.outages import Outages
from bot.languages import accepted_languages
from bot.owner.dashboard.context import DASHBOARD, Dashboard
from bot.owner.owners import Owner
from bot.requests.threads import Threads
from bot.shop.shop import Shop
from bot.store.vault import Vault
from bot.templates import template
from engine.language.proofreading import base_messages
from engine.language.voice import Voice

LANGUAGE_COOKIE = "whichone-language"
# The messages that a redirect may ask the next page to show.
DONE_PREFIX = "dashboard-done-"


@dataclass(frozen=True)
class Visitor:
    """Anyone who asks for a page, signed in or not."""

    request: web.Request

    @property
    def dashboard(self) -> Dashboard:
        return self.request.config_dict[DASHBOARD]

    @property
    def shop(self) -> Shop:
        return self.dashboard.shop

    @property
    def vault(self) -> Vault:
        return self.dashboard.vault

    @cached_property
    def voice(self) -> Voice:
        request = self.request
        chosen = request.query.get("lang"), request.cookies.get(LANGUAGE_COOKIE)
        accepted = accepted_languages(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))
        return self.shop.adviser.voice(*chosen, *accepted)

    @property
    def languages(self) -> dict[str, str]:
        adviser = self.shop.adviser
        return {code: adviser.say("language-name", code) for code in adviser.locales.languages}

    def render(self, name: str, /, status: int = HTTPStatus.OK, **values: object) -> web.Response:
        """Fills in a template, which also gets `voice`, `say` and this `visit`."""
        html = template(f"owner/dashboard/templates/{name}.html").render(
            values, visit=self, voice=self.voice, say=self.voice.say
        )
        return web.Response(text=html, content_type="text/html", status=status)

    def refusal(self, status: int, message_id: str) -> web.Response:
        return self.render("refusal", status, message=message_id)

    async def form(self) -> dict[str, str]:
        """Returns the posted fields, with line ends as a browser's user typed them."""
        if self.request.content_type != "application/x-www-form-urlencoded":
            return {}
        fields = parse_qsl((await self.request.read()).decode("latin-1"), keep_blank_values=True)
        return {name: text.replace("\r\n", "\n") for name, text in fields}


@dataclass(frozen=True)
class OwnerVisit(Visitor):
    """A signed-in owner's request. A change must come with its `form_token`."""

    # Each tab, with its page.
    sections: ClassVar = {"catalog": ""} | {
        name: name for name in ("questions", "answers", "inbox", "report", "connect")
    }

    owner: Owner
    session: str
    form_token: str

    async def page(
        self, name: str, /, status: int = HTTPStatus.OK, **values: object
    ) -> web.Response:
        """Renders a page, in the frame that shows how many threads wait and what is out."""
        waiting, outages = await Threads(self.vault).waiting(), await Outages(self.vault).causes()
        return self.render(name, status, waiting=waiting, outages=outages, **values)

    @property
    def done(self) -> str:
        """The notice of what the last request did, if it redirected here with one."""
        message_id = DONE_PREFIX + self.request.query.get("done", "")
        return self.voice.say(message_id) if message_id in base_messages() else ""


VISIT = web.RequestKey("visit", OwnerVisit)


def redirect(page: str, **query: str | int) -> web.Response:
    """Sends the browser on to a page. With `done`, that page says what was done."""
    location = f"./{page}?{urlencode(query)}".removesuffix("?")
    return web.Response(status=HTTPStatus.SEE_OTHER, headers={hdrs.LOCATION: location})
