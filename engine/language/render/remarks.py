"""These functions word greetings, help, and replies to what could not be understood."""

import numpy as np

from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.requests import LONGEST_NOTE
from engine.dialogue.screens import Body, QuestionScreen
from engine.language.render.draft import Draft
from engine.language.typography import DOT, cut
from engine.language.understand.typed import LONGEST_TEXT
from engine.language.voice import Voice, remembered
from engine.retrieval.choices import choices

LONGEST_ECHO = 60
MOST_EXAMPLES = 8
MOST_UNREAD = 5
EXAMPLE_ROWS = 2000


def write_heard(draft: Draft, remark: Remark) -> None:
    voice, preferences = draft.voice, draft.query.preferences
    heard = [
        # With its label, so that a value taken for the wrong attribute shows.
        voice.preference(name, preferences[name])
        if name in preferences
        else voice.say("answer-skipped", label=voice.term(name))
        for name in remark.heard
    ]
    if heard := [*map(voice.sought, remark.words), *heard]:
        draft.line(voice.say("heard", wishes=DOT.join(heard)))
        words_told = {*draft.query.sought} <= {*remark.words}
        draft.query_told = words_told and preferences.keys() <= set(remark.heard)
    if remark.lacking:
        draft.line(voice.say("lacking", words=voice.quoted(list(remark.lacking)[:MOST_UNREAD])))
    if remark.unread:
        more = voice.say("comma") + "…" if len(remark.unread) > MOST_UNREAD else ""
        draft.line(voice.say("unread", words=voice.quoted(remark.unread[:MOST_UNREAD]) + more))
    draft.unread_told = remark.topic is Topic.HEARD and bool(remark.lacking or remark.unread)


def remark_text(voice: Voice, remark: Remark, body: Body) -> str:
    catalog = voice.catalog
    attribute = catalog.attributes.get(remark.attribute)
    shop = cut(voice.translated(catalog.shop.name), LONGEST_ECHO)
    return voice.say(
        f"remark-{remark.topic}",
        shop=voice.isolated(shop),
        named="yes" if shop else "no",
        asking="yes" if isinstance(body, QuestionScreen) else "no",
        text=voice.isolated(cut(remark.text, LONGEST_ECHO)),
        command=voice.isolated("/human"),
        currency=catalog.shop.currency or "",
        label=voice.label(attribute.name) if attribute else "",
        examples=_examples(voice, attribute) if attribute else "",
        attributes=_asked_terms(voice),
        example=_first_examples(voice),
        limit=LONGEST_NOTE if remark.topic is Topic.NOTE_TOO_LONG else LONGEST_TEXT,
    )


@remembered
def _asked_terms(voice: Voice) -> str:
    return voice.listed(voice.term(a.name) for a in _asked(voice)[:MOST_EXAMPLES])


@remembered
def _first_examples(voice: Voice) -> str:
    return voice.say("comma").join(_example(voice, a) for a in _asked(voice)[:2])


def _asked(voice: Voice) -> list[Attribute]:
    return [a for a in voice.catalog.attributes.values() if a.asked and (a.codes != EMPTY).any()]


def _examples(voice: Voice, attribute: Attribute) -> str:
    kind = attribute.kind
    if isinstance(kind, Number):
        ends = [voice.value(attribute.name, kind.cell(end)) for end in (0, -1)] if len(kind) else []
        return voice.say("between", low=ends[0], high=ends[1]) if ends else ""
    return voice.listed((voice.value(attribute.name, v) for v in kind.values[:4]), "or")


def _example(voice: Voice, attribute: Attribute) -> str:
    """Words a real preference, which works when typed back."""
    rows = np.flatnonzero(attribute.codes != EMPTY)
    offer = choices(voice.catalog, attribute, rows[:: len(rows) // EXAMPLE_ROWS + 1])
    preference = offer[0].preference
    if preference.high is not None and attribute.name == voice.catalog.price:
        preference = Preference(high=offer[len(offer) > 2].preference.high)
    return voice.brief_preference(attribute.name, preference)
