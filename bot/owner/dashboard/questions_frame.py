"""What the pages under Questions share: the draft, the language being edited, and refusals."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from http import HTTPStatus

from aiohttp import web

from bot.owner.dashboard.questions_words import EditWords
from bot.owner.dashboard.visit import VISIT, OwnerVisit, redirect
from bot.owner.editing.draft import DraftState
from bot.owner.editing.editor import Editor, EditTexts
from bot.owner.editing.refusals import EditConflict, EditRefused
from bot.owner.editing.texts import text_at
from bot.owner.editing.trials import EditedShop
from bot.printable import one_line
from engine.catalog.errors import CatalogError
from engine.catalog.keys import digest
from engine.ingest.catalog_toml import LONGEST_SEARCH
from engine.ingest.edits import EditPath
from engine.language.render.question import LONGEST_QUESTION
from engine.language.voice import LONGEST_VALUE

# Start payloads of the trial chat: open the question with this digest, and type these words.
ASKING, TYPING = "?", "!"
_LONGEST = {"value": LONGEST_VALUE, "search": LONGEST_SEARCH, "question": LONGEST_QUESTION}


@dataclass(frozen=True)
class EditingVisit:
    """A request to one of these pages. `form` has what was posted, each field on one line."""

    visit: OwnerVisit
    state: DraftState
    form: Mapping[str, str] = field(default_factory=dict)
    refusal: EditRefused | None = None

    @property
    def editor(self) -> Editor:
        return self.visit.dashboard.editor

    @property
    def draft(self) -> EditedShop:
        return self.state.draft

    @property
    def query(self) -> Mapping[str, str]:
        return self.visit.request.query

    @property
    def language(self) -> str:
        """The language whose words are being edited."""
        asked = self.query.get("in", "")
        return asked if asked in self.draft.adviser.locales.languages else self.draft.language

    @property
    def languages(self) -> dict[str, str]:
        """Names each language, the shop's own first."""
        own = self.draft.language
        return {own: self.visit.voice.say("edit-every-language")} | self.visit.languages

    @cached_property
    def seen(self) -> dict[str, str]:
        """What each field held when the form was shown."""
        try:
            return {name: str(text) for name, text in json.loads(self.form["seen"]).items()}
        except (KeyError, ValueError, AttributeError, RecursionError):
            return {}

    @cached_property
    def typed(self) -> dict[str, str]:
        """The fields that the owner changed."""
        return {n: self.form[n] for n, was in self.seen.items() if self.form.get(n, was) != was}

    def field_name(self, path: EditPath) -> str:
        """Names the fields that every form has plainly, and the others by a digest."""
        if path[0] != "questions":
            return path[0]
        return f"{path[2]}-{digest(path[3])}" if path[2] == "values" else path[2]

    def text(self, path: EditPath) -> str:
        """Gives a field what the owner typed in it, or else what the draft has."""
        return self.typed.get(self.field_name(path), self.saved(path))

    def saved(self, path: EditPath) -> str:
        return text_at(self.draft, path)

    def now(self, paths: Iterable[EditPath]) -> str:
        """Gives a form its `seen`. Only a conflict has shown the owner another's version."""
        now = {self.field_name(path): text_at(self.draft, path) for path in paths}
        if not isinstance(self.refusal, EditConflict):
            now |= {name: self.seen[name] for name in self.typed}
        return json.dumps(now)

    async def save(self, paths: Iterable[EditPath]) -> None:
        names = {path: name for path in paths if (name := self.field_name(path)) in self.typed}
        typed: EditTexts = {path: self.typed[name] for path, name in names.items()}
        await self.editor.rewrite(typed, {path: self.seen[name] for path, name in names.items()})

    async def refused(self, refusal: EditRefused) -> "EditingVisit":
        return EditingVisit(self.visit, await self.editor.state(), self.form, refusal)

    def back_to(self, name: str) -> web.Response:
        """Returns, after a change, to the place that it was made in."""
        place = {
            key: self.query[key] for key in ("name", "in", "from", "find") if key in self.query
        }
        return redirect(name, **place, done="edit-saved")

    async def page(self, name: str, /, start: str = "", **values: object) -> web.Response:
        """Fills in a template, beside a trial chat that opens with the payload `start`."""
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.refusal else HTTPStatus.OK
        return await self.visit.page(
            f"questions-{name}" if name else "questions",
            HTTPStatus.CONFLICT if isinstance(self.refusal, EditConflict) else status,
            editing=self,
            state=self.state,
            draft=self.draft,
            words=EditWords(self.visit.voice, self.state),
            shopper=self.draft.adviser.voice(self.visit.voice.language.code),
            start=start,
            longest=_LONGEST,
            **values,
        )


EditingHandler = Callable[[EditingVisit], Awaitable[web.Response]]


def page(path: str, show: EditingHandler) -> web.RouteDef:
    return web.get(path, partial(_on_draft, show, show))


def action(path: str, change: EditingHandler, again: EditingHandler) -> web.RouteDef:
    """Routes a change to the draft. If it is refused, the page `again` says why."""
    return web.post(path, partial(_on_draft, change, again))


async def _on_draft(
    handler: EditingHandler, again: EditingHandler, request: web.Request
) -> web.Response:
    visit, editor = request[VISIT], request[VISIT].dashboard.editor
    if not visit.shop.is_open:
        return await visit.page("questions-fault", fault="", tag="")
    form = {name: one_line(text) for name, text in (await visit.form()).items()}
    try:
        editing = EditingVisit(visit, await editor.state(), form)
        try:
            return await handler(editing)
        except EditRefused as refusal:
            return await again(await editing.refused(refusal))
    except CatalogError as error:
        return await visit.page("questions-fault", fault=str(error), tag=await editor.tag())
