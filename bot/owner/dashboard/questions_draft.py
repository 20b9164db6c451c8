"""The draft as a whole: its changes in words, Publish, Undo, Discard and the download."""

from contextlib import suppress

from aiohttp import hdrs, web

from bot.owner.dashboard.questions_frame import EditingVisit, action, page
from bot.owner.dashboard.visit import VISIT, redirect
from bot.owner.editing.download import catalog_toml
from bot.owner.editing.refusals import EditRefused


async def review(editing: EditingVisit) -> web.Response:
    return await editing.page("draft")


async def publish(editing: EditingVisit) -> web.Response:
    serves = await editing.editor.publish(editing.form.get("tag", ""))
    return redirect("draft", done="edit-published" if serves else "edit-loading")


async def undo(editing: EditingVisit) -> web.Response:
    serves = await editing.editor.undo(editing.form.get("tag", ""))
    return redirect("draft", done="edit-undone" if serves else "edit-loading")


async def discard(request: web.Request) -> web.Response:
    """Loads nothing, since this is the way out of a draft that does not load."""
    visit = request[VISIT]
    with suppress(EditRefused):
        await visit.dashboard.editor.discard((await visit.form()).get("tag", ""))
        return redirect("questions", done="edit-discarded")
    return redirect("draft", stale="yes")


async def tidy(editing: EditingVisit) -> web.Response:
    editor, tag = editing.editor, editing.form.get("tag", "")
    match editing.form.get("what"):
        case "passed-over":
            await editor.drop(tag, lambda state: state.passed_over)
        case "overruling":
            await editor.drop(tag, lambda state: state.overruling)
        case "keep":
            await editor.keep_over_settings(tag)
        case "demo":
            await editor.forget_demo()
    return redirect("draft")


async def download(editing: EditingVisit) -> web.Response:
    text = catalog_toml(editing.state.published, editing.visit.shop.snapshot)
    headers = {hdrs.CONTENT_DISPOSITION: 'attachment; filename="catalog.toml"'}
    return web.Response(text=text, content_type="application/toml", headers=headers)


routes = [
    page("/draft", review),
    action("/draft-publish", publish, review),
    action("/draft-undo", undo, review),
    action("/draft-tidy", tidy, review),
    web.post("/draft-discard", discard),
    page("/catalog.toml", download),
]
