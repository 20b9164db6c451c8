"""Needs: their list, and the form that builds one."""

import asyncio
import json
import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from aiohttp import web
from pydantic import JsonValue
from pydantic_core import from_json

from bot.owner.dashboard.questions_frame import EditingVisit, action, page
from bot.owner.dashboard.visit import redirect
from bot.owner.editing import needs
from bot.owner.editing.attributes import values_of
from bot.owner.editing.needs import WrittenNeed
from bot.owner.editing.refusals import EditConflict, EditRefused
from bot.owner.editing.texts import text_at
from bot.printable import one_line
from engine.catalog.attribute import Attribute
from engine.catalog.keys import digest
from engine.catalog.kinds import Number
from engine.catalog.preference_json import json_value

VALUES_OFFERED = 60


async def listing(editing: EditingVisit) -> web.Response:
    draft, offered = editing.draft, editing.draft.catalog.offered_needs.items()
    fits = await asyncio.to_thread(lambda: {n: needs.fitting(draft, own) for n, own in offered})
    seen = {name: text_at(draft, ("needs", name)) for name in draft.loaded.said.needs}
    return await editing.page("needs", fits=fits, seen=seen)


async def form(editing: EditingVisit) -> web.Response:
    """Shows a need, a new one made of `?words=`, or what was posted with its words read."""
    draft, name = editing.draft, editing.query.get("name") or needs.new_need_name()
    need, unread = await asyncio.to_thread(_written, editing, name)
    fits, seen = None, text_at(draft, ("needs", name))
    with suppress(EditRefused):
        fits = await asyncio.to_thread(need.fits, draft)
    # Only a conflict has shown the owner another's version.
    if editing.form and not isinstance(editing.refusal, EditConflict):
        seen = editing.form.get("need", "")
    pickers = {
        own.name: (digest(own.name), {digest(str(v)): v for v in values_of(own)[:VALUES_OFFERED]})
        for own in draft.catalog.attributes.values()
    }
    kept = {own: (digest(own), json.dumps([own, wish])) for own, wish in need.wishes.items()}
    return await editing.page(
        "need",
        name=name,
        need=need,
        unread=unread,
        fits=fits,
        seen=seen,
        kept=kept,
        pickers=pickers,
    )


async def save(editing: EditingVisit) -> web.Response:
    name = editing.query.get("name") or needs.new_need_name()
    need, unread = await asyncio.to_thread(_written, editing, name)
    if unread:
        raise EditRefused("unread")
    await needs.save_need(
        editing.editor, name, need, editing.language, editing.form.get("need", "")
    )
    return redirect("needs", done="edit-saved")


async def count(editing: EditingVisit) -> web.Response:
    """Tells the form's script how many products fit what is on it now."""
    need, _ = await asyncio.to_thread(_written, editing, "")
    fits = await asyncio.to_thread(need.fits, editing.draft)
    return web.Response(text=editing.visit.voice.say("edit-fits", count=fits))


async def no_count(editing: EditingVisit) -> web.Response:
    assert editing.refusal
    reason = editing.visit.voice.say(editing.refusal.message_id, **editing.refusal.arguments)
    return web.Response(text=reason)


async def remove(editing: EditingVisit) -> web.Response:
    path = ("needs", editing.query.get("name", ""))
    await editing.editor.rewrite({path: ""}, {path: editing.form.get("need", "")})
    return redirect("needs", done="edit-saved")


def _written(editing: EditingVisit, name: str) -> tuple[WrittenNeed, list[str]]:
    draft, posted, language = editing.draft, editing.form, editing.language
    if posted:
        wishes = dict(_kept(posted))
        for attribute in draft.catalog.attributes.values():
            wishes |= {attribute.name: wish} if (wish := _picked(posted, attribute)) else {}
        label, called, search = (posted.get(n, "") for n in ("label", "also_called", "search"))
        need = WrittenNeed(label, called, wishes, search)
        return need.with_words(draft, posted.get("describe", ""), language)
    if name in draft.loaded.said.needs:
        return WrittenNeed.of(draft, name, language), []
    words = one_line(editing.query.get("words", ""))
    need, _ = WrittenNeed(also_called=words).with_words(draft, words, language)
    return replace(need, label=draft.adviser.voice(language).capitalized(words)), []


def _kept(posted: Mapping[str, str]) -> Iterator[tuple[str, JsonValue]]:
    """Yields the wishes that the need already had, and that are still ticked."""
    for text in (text for field, text in posted.items() if field.startswith("wish-")):
        with suppress(ValueError, TypeError):
            name, wish = from_json(text, allow_inf_nan=False)
            yield str(name), wish


def _picked(posted: Mapping[str, str], attribute: Attribute) -> JsonValue:
    key = digest(attribute.name)
    if isinstance(attribute.kind, Number):
        ends = {end: posted.get(f"{end}-{key}", "") for end in ("min", "max")}
        return {end: _number(text) for end, text in ends.items() if text}
    prefix = f"pick-{key}-"
    ticks = (field.removeprefix(prefix) for field in posted if field.startswith(prefix))
    values = [v for v in map(attribute.kind.value_digested, ticks) if v is not None]
    return {"all" if attribute.wants_all else "any": [*values]} if values else None


def _number(text: str) -> JsonValue:
    """Leaves what is no number as it was typed, for the need to be refused."""
    try:
        return json_value(number) if math.isfinite(number := float(text)) else text
    except ValueError:
        return text


routes = [
    page("/needs", listing),
    page("/need", form),
    action("/need", save, form),
    action("/need-check", form, form),
    action("/need-count", count, no_count),
    action("/need-remove", remove, listing),
]
