"""This package turns a screen's facts into sentences, and buttons that carry events."""

from dataclasses import replace

from engine.dialogue import screens
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.screens import Screen
from engine.dialogue.venue import Venue
from engine.language.locales import Locales
from engine.language.message import Message, Span
from engine.language.render import (
    answers,
    card,
    comparison,
    needs,
    question,
    request,
    results,
    thread,
)
from engine.language.render.draft import Draft
from engine.language.render.remarks import remark_text, write_heard
from engine.language.render.replies import write_replies
from engine.language.voice import Voice


def render(
    screen: Screen, voice: Voice, locales: Locales, turn: int, venue: Venue, preface: str = ""
) -> Message:
    draft = Draft(voice, turn, screen.query, venue, screen.can_go_back)
    draft.line(preface)
    draft.gap()
    write_replies(draft, screen.replies)
    if screen.remark:
        _remark(draft, screen, screen.remark)
    if screen.set_aside:
        back = voice.say("back").replace(" ", "\u00a0")
        draft.line(Span(voice.say("answers-set-aside", back=back), italic=True))
        draft.gap()
    match body := screen.body:
        case screens.QuestionScreen():
            question.write(draft, body)
        case screens.ResultsScreen():
            results.write_results(draft, body)
        case screens.ListScreen():
            results.write_list(draft, body)
        case screens.CardScreen():
            card.write(draft, body)
        case screens.DescriptionScreen():
            card.write_description(draft, body)
        case screens.ComparisonScreen():
            comparison.write(draft, body)
        case screens.CompareWhichScreen():
            comparison.write_which(draft, body)
        case screens.NeedsScreen():
            needs.write_needs(draft, body)
        case screens.RequestScreen():
            request.write(draft, body)
        case screens.ThreadScreen():
            thread.write(draft, screen.remark)
            return draft.message()
        case screens.AmbiguityScreen():
            needs.write_ambiguity(draft, body)
        case screens.AnswersScreen():
            answers.write_answers(draft, body)
        case screens.ClashScreen():
            answers.write_clash(draft, body)
        case screens.LanguagesScreen():
            answers.write_languages(draft, locales)
    thread.offer_a_person(draft, screen.remark)
    parting = screen.remark and screen.remark.topic in (Topic.WITH_ADVISER, Topic.THREAD_ENDED)
    return replace(draft.message(), anew=True) if parting else draft.message()


def _remark(draft: Draft, screen: Screen, remark: Remark) -> None:
    if remark.topic is Topic.OLD_BUTTON:
        # It only answers a press, and is not worth moving the message for.
        draft.toast = remark_text(draft.voice, remark, screen.body)
    elif remark.topic in (Topic.HEARD, Topic.LACKING):
        write_heard(draft, remark)
    else:
        draft.paragraphs(remark_text(draft.voice, remark, screen.body).split("\n"))
    draft.gap()
