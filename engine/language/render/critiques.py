"""These buttons lead from a product to one that is like it, but cheaper, lighter and so on."""

from engine.catalog.products import Product
from engine.dialogue import events
from engine.language.message import Button
from engine.language.render.draft import Draft
from engine.language.typography import DOT
from engine.language.voice import Voice
from engine.retrieval.critiques import Critique, Direction

LONGEST_REFUSED = 24
# Topics that have a word of their own for a step, such as "lighter".
_WORDED_TOPICS = ("price", "weight", "year")


def critique_button(draft: Draft, product: Product, critique: Critique) -> Button:
    voice = draft.voice
    gain, *loss = (
        _other(voice, product, name) if direction == "other" else _step(voice, name, direction)
        for name, direction in critique.steps.items()
    )
    label = voice.say("trade-off", gain=gain, loss=loss[0]) if loss else gain
    event = events.Steer(critique.steps, product.key)
    # A trade-off cut short would hide its loss, which matters more than the count.
    has_room = not loss or len(label) <= draft.room_beside(DOT + voice.count(critique.count))
    return draft.button(voice.capitalized(label), event, count=critique.count if has_room else "")


def _other(voice: Voice, product: Product, name: str) -> str:
    """Words a step away from a value by that value, if it is short and clear without its label."""
    value = voice.cell(name, product.cells[name])
    if len(value) <= LONGEST_REFUSED and value == voice.brief_cell(name, product.cells[name]):
        return voice.say("step-other", value=value)
    return voice.say("step-different", label=voice.term(name))


def _step(voice: Voice, name: str, direction: Direction) -> str:
    attribute = voice.catalog.attributes[name]
    own = attribute.more if direction == "more" else attribute.less
    if wording := voice.translated(own):
        return wording
    topic = next((topic for topic in _WORDED_TOPICS if topic in voice.lexicon.topics(name)), None)
    if topic:
        return voice.say(f"step-{direction}-{topic}")
    return voice.say(f"step-{direction}", label=voice.term(name))
