"""These screens let shoppers change their answers, resolve a clash of musts or pick a language."""

from dataclasses import replace

from engine.catalog.preference import Preference
from engine.dialogue import events, places
from engine.dialogue.screens import AnswersScreen, ClashScreen
from engine.language.locales import Locales
from engine.language.message import Span
from engine.language.render.draft import Draft
from engine.language.voice import Voice
from engine.retrieval.query import SEARCH


def write_answers(draft: Draft, screen: AnswersScreen) -> None:
    voice, query = draft.voice, draft.query
    draft.line(Span(voice.say("answers-heading"), bold=True))
    if query.sought:
        draft.line(voice.say("answer-words", words=voice.summary({}, query.sought)))
    draft.unread()
    drops = {word.key: word.text for word in query.sought} | {"": ", ".join(query.unread)}
    draft.grid(
        [draft.command("drop-words", events.DropWord(k), words=t) for k, t in drops.items() if t]
    )
    for name in dict.fromkeys((*query.preferences, *query.skipped)):
        label, preference = voice.label(name), query.preferences.get(name)
        change = draft.goto("change", places.Question(name, changing=True), label=label)
        if preference is None:
            draft.line(voice.say("answer-skipped", label=label))
            draft.row(change)
        else:
            message_id = "answer-must" if preference.must else "labelled"
            answer = voice.say(message_id, label=label, value=voice.wanted(name, preference))
            draft.line(answer)
            flip_id = "make-preference" if preference.must else "make-must"
            flip = draft.command(flip_id, events.Insist(name, not preference.must))
            drop = draft.command("drop", events.Skip(name), label=label)
            can_flip = not preference.only_excludes and (
                preference.must or name in screen.can_insist
            )
            buttons = (change, flip, drop) if can_flip else (change, drop)
            draft.row(*(replace(button, detail=answer) for button in buttons))
    if query.excluded:
        draft.line(voice.say("turned-down", products=voice.products(len(query.excluded))))
        draft.row(draft.command("restore", events.Restore()))
    draft.footer(draft.to_results(), draft.command("start-over", events.Start()))


def write_clash(draft: Draft, screen: ClashScreen) -> None:
    voice, preferences = draft.voice, draft.query.preferences
    musts = [
        voice.say("comma").join(map(voice.sought, draft.query.sought))
        if name == SEARCH
        else voice.say("quoted", text=voice.preference(name, preferences[name]))
        for name in screen.clashing
    ]
    draft.line(voice.say("clash", wishes=voice.listed(musts), count=len(musts)))
    draft.gap()
    if screen.relaxations:
        draft.line(Span(voice.say("clash-ways-out"), bold=True))
    for number, (key, way) in enumerate(screen.relaxations.items(), 1):
        changes = voice.listed(_change(voice, name, new) for name, new in way.changes.items())
        products = voice.products(way.count)
        draft.line(voice.say("way-out", number=number, changes=changes, products=products))
        draft.row(draft.button(f"{number}. {changes}", events.Relax(key), count=way.count))
    draft.row(draft.goto("change-answers", places.AnswerList()))
    draft.footer(draft.command("start-over", events.Start()))


def write_languages(draft: Draft, locales: Locales) -> None:
    draft.line(Span(draft.voice.say("ask-language"), bold=True))
    names = {code: language.say("language-name") for code, language in locales.by_code.items()}
    draft.grid([draft.button(name, events.Speak(code)) for code, name in names.items()])
    draft.footer()


def _change(voice: Voice, name: str, new: Preference | None) -> str:
    if name == SEARCH:
        return voice.say("search-without")
    if new is None or not new.filters:
        return voice.say("bend-on", label=voice.term(name))
    return voice.preference(name, new)
