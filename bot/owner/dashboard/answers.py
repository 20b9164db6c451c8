"""The Answers page: the list of topics, and the form for one."""

from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Any

from aiohttp import web

from bot.owner import shop_answers
from bot.owner.answer_topics import name_of, title_of, topic_and_phrase
from bot.owner.dashboard.visit import VISIT, OwnerVisit, redirect
from bot.owner.shop_answers import NO_ANSWER, NotSaved, ShopAnswers, edition_of, text_code
from engine.catalog.shop_answers import LONGEST_ANSWER, USUAL_NAMES, ShopAnswer

_TEXT_FIELD = "text-"
_LIMITS = {
    "most": shop_answers.MOST_SHOP_ANSWERS,
    "limit": LONGEST_ANSWER,
    "name_limit": shop_answers.LONGEST_NAME,
    "phrases": shop_answers.MOST_PHRASES,
    "phrase_limit": shop_answers.LONGEST_PHRASE,
}

routes = web.RouteTableDef()


@routes.get("/answers")
async def show(request: web.Request) -> web.Response:
    """Lists the answers, or opens the one with a `name`, or one for what a shopper `asked`."""
    visit, query = request[VISIT], request.query
    known = await (answers := ShopAnswers(visit.shop, visit.vault)).read()
    if "name" not in query and "asked" not in query:
        names = dict.fromkeys((*USUAL_NAMES, *sorted(known)))
        listed = {name: known.get(name, NO_ANSWER) for name in names}
        return await visit.page(
            "answers", answers=listed, is_serving=answers.is_serving, **_on_both_pages(visit)
        )
    topic, phrase = topic_and_phrase(visit.shop.adviser, visit.voice, query.get("asked", ""))
    topic = query.get("name") or topic
    name = topic if topic in known else name_of(visit.voice, topic, known)
    saved = known.get(name, NO_ANSWER)
    typed = replace(saved, also_asked=[*dict.fromkeys(filter(None, (*saved.also_asked, phrase)))])
    return await _form(visit, name, topic, typed, saved, edition_of(saved))


@routes.post("/answers")
async def save(request: web.Request) -> web.Response:
    visit = request[VISIT]
    form, answers = await visit.form(), ShopAnswers(visit.shop, visit.vault)
    known, topic, based_on = await answers.read(), form.get("topic", ""), form.get("based_on", "")
    name = form.get("name") or name_of(visit.voice, topic, known)
    codes = "", *visit.languages, *known.get(name, NO_ANSWER).text
    texts = {code: form[_TEXT_FIELD + code] for code in codes if form.get(_TEXT_FIELD + code)}
    typed = ShopAnswer(texts, form.get("also_asked", "").splitlines())
    removes = "remove" in form
    fault = await (
        answers.remove(name, based_on) if removes else answers.save(name, typed, based_on)
    )
    if fault is None:
        return redirect("answers", done="answer-removed" if removes else "answer-saved")
    saved = (await answers.read()).get(name, NO_ANSWER)
    # Only an owner who has been shown the other version may save over it.
    based_on = edition_of(saved) if fault == "clash" else based_on
    return await _form(visit, name, topic or name, typed, saved, based_on, fault)


async def _form(
    visit: OwnerVisit,
    name: str,
    topic: str,
    typed: ShopAnswer,
    saved: ShopAnswer,
    based_on: str,
    fault: NotSaved | None = None,
) -> web.Response:
    status = {None: HTTPStatus.OK, "clash": HTTPStatus.CONFLICT}
    return await visit.page(
        "answers-form",
        status.get(fault, HTTPStatus.UNPROCESSABLE_ENTITY),
        name=name if saved.text or name in USUAL_NAMES else "",
        topic=topic.replace("_", " "),
        typed=typed,
        saved=saved,
        based_on=based_on,
        fault=fault,
        **_on_both_pages(visit),
    )


def _on_both_pages(visit: OwnerVisit) -> dict[str, Any]:
    return {
        "usual": USUAL_NAMES,
        "limits": _LIMITS,
        "title_of": partial(title_of, visit.voice),
        "text_code": partial(text_code, shop_language=visit.voice.catalog.shop.language),
    }
