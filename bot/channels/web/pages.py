"""The chat's page, and the script that puts it on a shop's own site."""

import json
from html import escape
from pathlib import Path
from string import Template
from weakref import WeakKeyDictionary

from aiohttp import hdrs, web

from bot.app.web_settings import WebSettings
from bot.channels.web.words import Wording, language_of, wording
from bot.shop.shop import Shop
from engine.adviser import Adviser

FOLDER = Path(__file__).parent / "page"
_LAUNCHER_WORDS = ("title", "open", "close")


class Pages:
    def __init__(self, shop: Shop, settings: WebSettings) -> None:
        self._shop = shop
        self._settings = settings
        self._page = Template(_text("index.html"))
        self._embed = _text("embed.js")
        self._embed_style = _text("embed.css")
        self._assets = {file.name: file for file in (FOLDER / "assets").iterdir()}
        # Weak, so that a replaced catalog is not kept in memory.
        self._worded = WeakKeyDictionary[Adviser, dict[str, Wording]]()

    async def page(self, request: web.Request) -> web.Response:
        adviser = self._shop.adviser
        code, languages = language_of(request, adviser), self._languages(adviser)
        spoken = languages[code]
        setup = {"languages": languages, "color": self._settings.color}
        html = self._page.substitute(
            language=code,
            direction=spoken["direction"],
            title=escape(spoken["shop"] or spoken["words"]["title"]),
            description=escape(spoken["words"]["tagline"]),
            no_script=escape(spoken["words"]["no-script"]),
            # With no "<" in it, a shop's name cannot end the element that holds this.
            setup=json.dumps(setup, ensure_ascii=False).replace("<", "\\u003c"),
        )
        return _compressed(html, "text/html", "no-cache")

    async def embed(self, request: web.Request) -> web.Response:
        adviser = self._shop.adviser
        setup = {
            "origins": self._settings.origins,
            "color": self._settings.color,
            "style": self._embed_style,
            "language": language_of(request, adviser),
            "languages": {
                code: {name: spoken["words"][name] for name in _LAUNCHER_WORDS}
                for code, spoken in self._languages(adviser).items()
            },
        }
        script = f"((setup) => {{\n{self._embed}}})({json.dumps(setup)});\n"
        return _compressed(script, "text/javascript", "max-age=300")

    async def asset(self, request: web.Request) -> web.FileResponse:
        if file := self._assets.get(request.match_info["name"]):
            return web.FileResponse(file, headers={hdrs.CACHE_CONTROL: "no-cache"})
        raise web.HTTPNotFound

    def _languages(self, adviser: Adviser) -> dict[str, Wording]:
        if adviser not in self._worded:
            codes = adviser.locales.languages
            self._worded[adviser] = {code: wording(adviser, code) for code in codes}
        return self._worded[adviser]


def _text(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def _compressed(text: str, content_type: str, caching: str) -> web.Response:
    headers = {hdrs.CACHE_CONTROL: caching, hdrs.VARY: "Accept-Language, Accept-Encoding"}
    response = web.Response(text=text, content_type=content_type, headers=headers)
    response.enable_compression()
    return response
