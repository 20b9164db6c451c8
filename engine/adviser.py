"""The adviser is every channel's way into the engine: input comes in, and a message goes out."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from engine.catalog.catalog import Catalog
from engine.dialogue import events
from engine.dialogue.effects import Effect
from engine.dialogue.events import Event
from engine.dialogue.places import Requesting
from engine.dialogue.session import Session
from engine.dialogue.threads import step_with_thread
from engine.dialogue.upkeep import with_fitted_query
from engine.dialogue.venue import NOWHERE, Venue
from engine.language import actions
from engine.language.inference.checking import inferred_event, inferred_question
from engine.language.inference.gaps import partly_read
from engine.language.inference.prompt import Briefing, Prompt, briefing_of
from engine.language.locales import Language, Locales
from engine.language.message import Aided, Incoming, Message, Pressed, Typed
from engine.language.misses import missed
from engine.language.render import render
from engine.language.typography import cut
from engine.language.understand.reader import Reader
from engine.language.understand.typed import COMMANDS, note_in, understand
from engine.language.understand.written import language_written
from engine.language.voice import Voice

LONGEST_TRANSCRIPT_SHOWN = 500


class Turn(NamedTuple):
    session: Session
    message: Message
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Adviser:
    """Talks for one catalog, in the client's `language` unless the shopper has chosen another."""

    catalog: Catalog
    locales: Locales

    @cached_property
    def reader(self) -> Reader:
        grammars = {code: language.grammar for code, language in self.locales.by_code.items()}
        return Reader(self.catalog, grammars)

    @cached_property
    def _voices(self) -> dict[Language, Voice]:
        return {each: Voice(self.reader.lexicon, each) for each in self.locales.by_code.values()}

    @cached_property
    def briefing(self) -> Briefing:
        return briefing_of(self.voice())

    def prepare(self) -> None:
        """Builds what is otherwise built on first use, so that no shopper waits for it."""
        _ = self.catalog.products.by_key
        # With no language named, every language's word list would be read to guess one.
        self.respond(Session(), Typed("hello 1 qzxqzx"), self.voice().language.code)

    def prompt(self, session: Session, text: str, language: str | None) -> Prompt | None:
        """Returns what to ask a model about a message, or None if the rules need no help."""
        if session.writes_to_shop:
            return None
        session = with_fitted_query(self.catalog, session)
        spoken, now = self.voice_for(session, language).language.code, session.now
        told = partly_read(self.reader, spoken, now, text, self._typed(session, text, language))
        return self.briefing.prompt(now, text, told) if told else None

    def respond(
        self, session: Session, incoming: Incoming, language: str | None, venue: Venue = NOWHERE
    ) -> Turn:
        session = self._following(session, incoming, language)
        if isinstance(incoming, Pressed):
            if rest := self._same_screen(session, incoming.action, language, venue):
                return Turn(session, rest, ())
            event = actions.decode(self.catalog, incoming.action, session.turn)
            if isinstance(event, events.Speak) and event.language not in self.locales.languages:
                event = actions.OLD
        elif session.writes_to_shop and (note := note_in(incoming.text)):
            event = note
        else:
            session = with_fitted_query(self.catalog, session)
            event = self._typed(session, incoming.text, language)
            if not (isinstance(event, events.Go) and isinstance(event.place, Requesting)):
                session = replace(session, question="")
        if isinstance(incoming, Aided):
            return self._aided_turn(session, event, incoming, language, venue)
        text = "" if isinstance(incoming, Pressed) else incoming.text
        return self._turn(session, event, language, venue, text=text)

    def current(self, session: Session, language: str | None, venue: Venue = NOWHERE) -> Message:
        return self._turn(session, events.Stay(), language, venue).message

    def commands(self, language: str | None) -> dict[str, str]:
        return {command: self.say(f"command-{command}", language) for command in COMMANDS}

    def say(self, message_id: str, language: str | None) -> str:
        return self.voice(language).say(message_id)

    def voice(self, *languages: str | None) -> Voice:
        return self._voices[self.locales.pick(*languages, self.catalog.shop.language)]

    def voice_for(self, session: Session, language: str | None) -> Voice:
        return self.voice(session.language, language, session.written)

    def _following(self, session: Session, incoming: Incoming, language: str | None) -> Session:
        """Notes the language that a shopper writes in, unless they or their app have named one."""
        if language or session.language or isinstance(incoming, Pressed):
            return session
        spoken = self.voice_for(session, language).language.code
        written = language_written(self.reader, incoming.text, spoken)
        return session if written == spoken else replace(session, written=written)

    def _same_screen(
        self, session: Session, action: str, language: str | None, venue: Venue
    ) -> Message | None:
        """Draws the present screen for an action that asks for that and is not out of date."""
        if action == actions.AGAIN:
            return replace(self.current(session, language, venue), picture=None)
        if not action.startswith(actions.MORE):
            return None
        screen, first = self.current(session, language, venue), action.removeprefix(actions.MORE)
        is_here = any(button.action == first for row in screen.buttons for button in row)
        return replace(screen, resumes_at=first) if is_here else None

    def _typed(self, session: Session, text: str, language: str | None) -> Event:
        spoken = self.voice_for(session, language).language.code
        return understand(self.reader, spoken, session.now, text)

    def _aided_turn(
        self, session: Session, event: Event, aided: Aided, language: str | None, venue: Venue
    ) -> Turn:
        voice, now, preface = self.voice_for(session, language), session.now, ""
        spoken, inference = voice.language.code, aided.inference
        if inference and (told := partly_read(self.reader, spoken, now, aided.text, event)):
            asked = inferred_question(self.catalog, aided.text, told, inference)
            event = (
                asked or inferred_event(self.reader, spoken, now.query, told, inference) or event
            )
        if aided.voice:
            heard = voice.isolated(cut(aided.text, LONGEST_TRANSCRIPT_SHOWN))
            preface = voice.say(f"voice-{aided.voice}", text=heard)
        event = event if aided.text else events.Stay()
        return self._turn(session, event, language, venue, preface, text=aided.text)

    def _turn(
        self,
        session: Session,
        event: Event,
        language: str | None,
        venue: Venue,
        preface: str = "",
        text: str = "",
    ) -> Turn:
        session, screen, effects = step_with_thread(self.catalog, session, event, venue)
        voice = self.voice_for(session, language)
        if text:
            spoken = voice.language.code
            session, misses = missed(self.reader, spoken, session, text, event, screen.replies)
            effects = (*effects, *misses)
        message = render(screen, voice, self.locales, session.turn, venue, preface)
        if session.thread.open:
            message = replace(message, thread="talking" if session.thread.talking else "open")
        return Turn(session, message, effects)
