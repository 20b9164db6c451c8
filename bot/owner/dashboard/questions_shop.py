"""The shop's name and colour, and its featured products."""

import asyncio

from aiohttp import web

from bot.owner.dashboard.questions_frame import EditingVisit, action, page
from bot.owner.editing.featured import featured_products, products_named, set_featured
from engine.ingest.catalog_toml import LONGEST_SEARCH
from engine.ingest.edits import EditPath


async def look(editing: EditingVisit) -> web.Response:
    return await editing.page("look", paths=_paths(editing))


async def save_look(editing: EditingVisit) -> web.Response:
    await editing.save(_paths(editing))
    return editing.back_to("look")


async def featured(editing: EditingVisit) -> web.Response:
    text, draft = editing.query.get("find", "")[:LONGEST_SEARCH], editing.draft
    found = await asyncio.to_thread(products_named, draft.catalog, text)
    chosen = await asyncio.to_thread(featured_products, draft)
    return await editing.page("featured", find=text, found=found, chosen=chosen)


async def feature(editing: EditingVisit) -> web.Response:
    query = editing.query
    await set_featured(editing.editor, query.get("id", ""), featured="add" in editing.form)
    return editing.back_to("featured")


def _paths(editing: EditingVisit) -> list[EditPath]:
    return [("name", editing.language), ("color",)]


routes = [
    page("/look", look),
    action("/look", save_look, look),
    page("/featured", featured),
    action("/featured", feature, featured),
]
