"""The Questions page: their order, each one's words, and the columns that shoppers see."""

from aiohttp import web

from bot.owner.dashboard import questions_draft, questions_needs, questions_shop, questions_synonyms
from bot.owner.dashboard.questions_frame import ASKING, EditingVisit, action, page
from bot.owner.dashboard.visit import redirect
from bot.owner.editing import attributes
from bot.owner.editing.attributes import ORDER
from bot.owner.editing.refusals import EditRefused
from bot.owner.editing.texts import text_at
from engine.catalog.keys import digest
from engine.ingest.edits import EditPath

VALUES_ON_A_PAGE = 30


async def overview(editing: EditingVisit) -> web.Response:
    draft = editing.draft
    asked = attributes.in_asking_order(draft.catalog)
    return await editing.page(
        "",
        asked=asked,
        unasked=[name for name in draft.catalog.attributes if name not in asked],
        hidden=attributes.hidden_columns(draft),
        can_hide_description=attributes.can_hide(draft, draft.loaded.settings.description or ""),
        order=text_at(draft, ORDER),
    )


async def move(editing: EditingVisit) -> web.Response:
    name, way = editing.query.get("name", ""), editing.query.get("way", "")
    await attributes.move(
        editing.editor, name, -1 if way == "up" else 1, editing.form.get("order", "")
    )
    return redirect("questions", moved=name, way=way)


async def leave_the_order_to_whichone(editing: EditingVisit) -> web.Response:
    await editing.editor.rewrite({ORDER: ""}, {ORDER: editing.form.get("order", "")})
    return redirect("questions", done="edit-saved")


async def question_form(editing: EditingVisit) -> web.Response:
    name, draft = editing.query.get("name", ""), editing.draft
    if name not in draft.catalog.attributes:
        return await overview(await editing.refused(EditRefused("gone")))
    values, first = _values(editing, name)
    return await editing.page(
        "question",
        ASKING + digest(name),
        name=name,
        paths=_paths(editing, name),
        values=values[first : first + VALUES_ON_A_PAGE],
        first=first,
        page_size=VALUES_ON_A_PAGE,
        value_count=len(values),
        can_hide=attributes.can_hide(draft, name),
    )


async def save_question(editing: EditingVisit) -> web.Response:
    name = editing.query.get("name", "")
    if name not in editing.draft.catalog.attributes:
        raise EditRefused("gone")
    await editing.save(_paths(editing, name))
    return editing.back_to("question")


async def column_page(editing: EditingVisit) -> web.Response:
    name = editing.query.get("name", "")
    for column in attributes.hidden_columns(editing.draft):
        if column.name == name:
            return await editing.page("column", column=column)
    return await overview(await editing.refused(editing.refusal or EditRefused("gone")))


async def show_or_hide(editing: EditingVisit) -> web.Response:
    shown = "show" in editing.form
    await attributes.set_shown(editing.editor, editing.query.get("name", ""), shown=shown)
    return redirect("questions", done="edit-saved")


def _values(editing: EditingVisit, name: str) -> tuple[list[str], int]:
    """Returns the values that can be reworded, and where this page of them begins."""
    values = attributes.values_of(editing.draft.catalog.attributes[name])
    first = editing.query.get("from", "")
    return [v for v in values if isinstance(v, str)], int(first[:6]) if first.isdecimal() else 0


def _paths(editing: EditingVisit, name: str) -> list[EditPath]:
    (values, first), language = _values(editing, name), editing.language
    parts: list[EditPath] = [("label", language), ("question", language), ("also_called",)]
    parts += [("must",), ("ask",)] if name != editing.draft.catalog.department else []
    parts += [("values", value, language) for value in values[first : first + VALUES_ON_A_PAGE]]
    return [("questions", name, *part) for part in parts]


routes = [
    page("/questions", overview),
    action("/question-move", move, overview),
    action("/question-order", leave_the_order_to_whichone, overview),
    page("/question", question_form),
    action("/question", save_question, question_form),
    page("/column", column_page),
    action("/column", show_or_hide, column_page),
    *questions_needs.routes,
    *questions_synonyms.routes,
    *questions_shop.routes,
    *questions_draft.routes,
]
