"""Synonyms: what shoppers mean by a word that the catalog does not use."""

import json

from aiohttp import web

from bot.owner.dashboard.questions_frame import TYPING, EditingVisit, action, page
from bot.owner.dashboard.visit import redirect
from bot.owner.editing import synonyms
from bot.owner.editing.attributes import values_of
from bot.owner.editing.synonyms import Synonym, SynonymTaken
from bot.printable import one_line
from engine.catalog.keys import digest

VALUES_OFFERED = 200


async def show(editing: EditingVisit) -> web.Response:
    form, refusal, draft = editing.form, editing.refusal, editing.draft
    typed = form.get("words", one_line(editing.query.get("words", "")))
    present = synonyms.synonym_for(draft, typed) or Synonym(typed, "")
    shown = _posted(editing) if "words" in form else present
    theirs = refusal.theirs if isinstance(refusal, SynonymTaken) else None
    return await editing.page(
        "synonyms",
        TYPING + tried if (tried := editing.query.get("try", typed)) else "",
        synonyms=synonyms.synonyms_of(draft),
        typed=typed,
        shown=shown,
        search=form.get("search", "" if present.attribute else present.meaning),
        seen=present.meaning if theirs or not form else form.get("meant", ""),
        theirs=theirs,
        choices=_choices(editing),
    )


async def save(editing: EditingVisit) -> web.Response:
    new = _posted(editing)
    await synonyms.save_synonym(editing.editor, new, editing.form.get("meant", ""))
    return redirect("synonym", **{"try": new.words, "done": "edit-saved"})


async def remove(editing: EditingVisit) -> web.Response:
    await synonyms.remove_synonym(editing.editor, editing.query.get("of", ""))
    return redirect("synonym", done="edit-saved")


def _choices(editing: EditingVisit) -> dict[str, dict[str, str]]:
    """Gives each attribute's values, under the keys that the form sends for them."""
    attributes = filter(synonyms.takes_synonyms, editing.draft.catalog.attributes.values())
    return {
        own.name: {
            digest(json.dumps([own.name, value])): str(value)
            for value in values_of(own)[:VALUES_OFFERED]
        }
        for own in attributes
    }


def _posted(editing: EditingVisit) -> Synonym:
    words, key = editing.form.get("words", ""), editing.form.get("value", "")
    for name, values in _choices(editing).items():
        if key in values:
            return Synonym(words, values[key], name)
    return Synonym(words, editing.form.get("search", ""))


routes = [
    page("/synonym", show),
    action("/synonym", save, show),
    action("/synonym-remove", remove, show),
]
