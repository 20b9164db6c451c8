"""Edits in an owner's words."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import JsonValue

from bot.owner.editing.draft import DraftState
from bot.owner.editing.synonyms import Synonym
from bot.owner.editing.texts import YES, as_text
from bot.owner.preview_remarks import from_file
from engine.catalog.preference_json import BadPreference, preferences_of
from engine.ingest.edits import EditPath, beneath, is_words
from engine.language.typography import DOT, cut
from engine.language.voice import Voice

LONGEST_LABEL = 90
_FLAGS = {"must": ("edit-must", "edit-preference"), "ask": ("yes", "no")}


@dataclass(frozen=True)
class EditWords:
    owner: Voice
    state: DraftState

    @cached_property
    def _voices(self) -> list[Voice]:
        shops = self.state.draft, self.state.published
        return [shop.adviser.voice(self.owner.language.code) for shop in shops]

    def label(self, name: str) -> str:
        """Words an attribute, even one that the draft no longer has."""
        voice = self._knowing(name)
        return voice.label(name) if voice else from_file(self.owner, name)

    def subject(self, path: EditPath) -> str:
        """Says what an edit is about: "Colour · Question · Deutsch"."""
        say = self.owner.say
        match path:
            case ("questions", name, "values" | "synonyms" as key, value, *_):
                parts = [self.label(name), say(f"edit-{key}"), self.owner.quoted([value])]
            case ("questions", name, key, *_):
                parts = [self.label(name), say(f"edit-{key.replace('_', '-')}")]
            case ("show", name):
                parts = [self._column(name)]
            case ("needs", name):
                parts = [say("edit-needs"), self.need(name)]
            case ("synonyms", words):
                parts = [say("edit-synonyms"), self.owner.quoted([words])]
            case _:
                parts = [say(f"edit-{path[0]}")]
        if is_words(path) and path[-1] != self.state.draft.language:
            parts.append(self.state.draft.adviser.say("language-name", path[-1]))
        return DOT.join(parts)

    def text(self, path: EditPath, text: str, other: str = "") -> str:
        """Words one version of an edit. Of a need, only what `other` does not share is told."""
        say = self.owner.say
        match path:
            case ("order",):
                labels = map(self.label, json.loads(text or "[]"))
                return say("comma").join(labels) or say("edit-order-automatic")
            case _ if not text:
                return "—"
            case ("show", _):
                return say("edit-shown" if text == YES else "edit-hidden")
            case ("questions", _, "must" | "ask" as key):
                return say(_FLAGS[key][text != YES])
            case ("featured",):
                return say("comma").join(map(self._product, json.loads(text)))
            case ("needs", _):
                return self._need_parts(json.loads(text), json.loads(other or "{}")) or "—"
        return text

    def edit(self, path: EditPath) -> str:
        """Words what the draft's edit says, whether or not it applies."""
        return self.text(path, as_text(path, self.state.draft.edits[path]))

    def in_file(self, path: EditPath) -> str:
        said = beneath(self.state.settings, path) if self.state.settings else None
        return self.text(path, as_text(path, said))

    def need(self, name: str) -> str:
        for voice, shop in zip(self._voices, (self.state.draft, self.state.published), strict=True):
            if entry := shop.loaded.said.needs.get(name):
                label = voice.translated(entry.label) or name
                return self.owner.isolated(cut(label, LONGEST_LABEL))
        return name

    def wish(self, name: str, wish: JsonValue) -> str:
        with suppress(BadPreference):  # The file has changed since, so it is shown as stored.
            if voice := self._knowing(name):
                [preference] = preferences_of(voice.catalog.attributes, {name: wish}).values()
                return voice.preference(name, preference)
        value = json.dumps(wish, ensure_ascii=False)
        return self.owner.say("labelled", label=self.label(name), value=self.owner.isolated(value))

    def meaning(self, wishes: Mapping[str, JsonValue], search: str) -> str:
        told = [self.wish(*pair) for pair in wishes.items()]
        return DOT.join([*told, *[self.owner.quoted([search])] * bool(search)])

    def synonym(self, own: Synonym) -> str:
        if own.attribute:
            return self.wish(own.attribute, own.meaning)
        return self.owner.say("edit-searches-for", words=self.owner.quoted([own.meaning]))

    def _column(self, name: str) -> str:
        """Names a column as the file does, since that is what is shown or hidden."""
        voice = self._knowing(name)
        is_fact = voice and voice.catalog.attributes[name].facet
        return self.label(name) if is_fact else from_file(self.owner, name)

    def _knowing(self, name: str) -> Voice | None:
        return next((voice for voice in self._voices if name in voice.catalog.attributes), None)

    def _product(self, product_id: str) -> str:
        voice = self._voices[0]
        rows = voice.catalog.rows_of(product_id)
        return voice.name(voice.catalog.product(int(rows[0]))) if len(rows) else product_id

    def _need_parts(self, need: dict[str, Any], other: dict[str, Any]) -> str:
        labels = (t for c, t in need.get("label", {}).items() if other.get("label", {}).get(c) != t)
        called = [w for w in need.get("also_called", []) if w not in other.get("also_called", [])]
        parts = [" / ".join(labels)] if other else []
        parts.append(self.meaning(need.get("wishes", {}), need.get("search", "")))
        if called:
            parts.append(self.owner.say("edit-also-called-list", words=self.owner.quoted(called)))
        return DOT.join(filter(None, parts))
