"""Greetings, help, and replies to what could not be understood."""

from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.kinds import Number
from engine.dialogue.remarks import Remark
from engine.dialogue.screens import Body, QuestionScreen
from engine.language.typed import LONGEST_TEXT
from engine.language.voice import Voice, cut

LONGEST_ECHO = 60
MOST_EXAMPLES = 8


def remark_text(voice: Voice, remark: Remark, body: Body) -> str:
    catalog = voice.catalog
    attribute = catalog.attributes.get(remark.attribute)
    asked = [a for a in catalog.attributes.values() if a.asked and (a.codes != EMPTY).any()]
    shop = cut(voice.translated(catalog.shop.name), LONGEST_ECHO)
    return voice.say(
        f"remark-{remark.topic}",
        shop=shop,
        named="yes" if shop else "no",
        asking="yes" if isinstance(body, QuestionScreen) else "no",
        text=cut(remark.text, LONGEST_ECHO),
        label=voice.label(attribute.name) if attribute else "",
        examples=_examples(voice, attribute) if attribute else "",
        attributes=voice.listed(voice.term(a.name) for a in asked[:MOST_EXAMPLES]),
        example=voice.say("comma").join(_typed_form(voice, a) for a in asked[:2]),
        limit=LONGEST_TEXT,
    )


def _examples(voice: Voice, attribute: Attribute) -> str:
    kind = attribute.kind
    if isinstance(kind, Number):
        ends = [voice.value(attribute.name, kind.cell(end)) for end in (0, -1)] if len(kind) else []
        return voice.say("between", low=ends[0], high=ends[1]) if ends else ""
    return voice.listed((voice.value(attribute.name, v) for v in kind.values[:4]), "or")


def _typed_form(voice: Voice, attribute: Attribute) -> str:
    """A real wish in the `name = value` form, which works when typed back."""
    code = int(attribute.codes[(attribute.codes != EMPTY).argmax()])
    value = attribute.kind.own(code).values[0]
    text = f"{value:.0f}" if isinstance(value, float) else voice.value(attribute.name, value)
    return f"{voice.term(attribute.name)} = {text}"
