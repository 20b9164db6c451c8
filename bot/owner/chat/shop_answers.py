"""The /answers command: with no more it lists, with a name it shows, and with a text it sets."""

from collections.abc import Mapping
from dataclasses import replace

from bot.owner.chat.formatting import button, headed, notice, some_of
from bot.owner.shop_answers import LONGEST_NAME, MOST_SHOP_ANSWERS, ShopAnswers, text_code
from engine.catalog.attribute import ANY_LANGUAGE
from engine.catalog.keys import digest
from engine.catalog.shop_answers import LONGEST_ANSWER, USUAL_NAMES, ShopAnswer
from engine.dialogue.replies import ShopReply
from engine.language.message import Message
from engine.language.render.replies import write_answer
from engine.language.typography import DOT, cut
from engine.language.understand.cues import CueFinder
from engine.language.voice import Voice

LONGEST_OPENING = 50
MOST_LISTED = MOST_SHOP_ANSWERS + len(USUAL_NAMES)


async def answers_reply(answers: ShopAnswers, voice: Voice, typed: str) -> Message:
    known = await answers.read()
    if not typed.strip():
        return _listing(voice, known)
    word, *text = typed.strip().split(maxsplit=1)
    name = _name(voice, known, word.rstrip(":"))
    if text and await answers.reword(name, voice.language.code, text[0]):
        return notice(voice, "answers-refused", limit=LONGEST_ANSWER, most=MOST_SHOP_ANSWERS)
    if (answer := (await answers.read()).get(name)) is None:
        return _listing(voice, known)
    draft = headed(voice, voice.isolated(cut(name, LONGEST_NAME)))
    write_answer(draft, ShopReply(answer.text))
    draft.gap()
    draft.line(voice.say("answers-saved") if text else "")
    draft.line(_other_texts(voice, answer) if len(answer.text) > 1 else "")
    remove = button(voice.say("answers-remove"), "remove-answer", digest(name))
    return replace(draft.message(), buttons=((remove,),))


async def removal_reply(answers: ShopAnswers, voice: Voice, tag: str) -> Message:
    for name in await answers.read():
        if digest(name) == tag:
            await answers.remove(name)
    return _listing(voice, await answers.read())


def _other_texts(voice: Voice, answer: ShopAnswer) -> str:
    """Names the languages whose shoppers get another text than the one that is shown."""
    shown = text_code(answer, voice.language.code, voice.catalog.shop.language)
    names = voice.language.locale.languages
    others = [
        voice.say("answers-other-languages") if code == ANY_LANGUAGE else names.get(code, code)
        for code in sorted(answer.text, key=lambda code: code == ANY_LANGUAGE)
        if code != shown
    ]
    return voice.say("answers-other-texts", names=some_of(voice, others))


def _name(voice: Voice, known: Mapping[str, ShopAnswer], word: str) -> str:
    """Finds the answer that a word names. An owner may say "доставка" for delivery."""
    grammar, names = voice.language.grammar, (*USUAL_NAMES, *known)
    same = (name for name in names if name.casefold() == word.casefold())
    finder = CueFinder(word, grammar)
    usual = (name for name, phrases in grammar.questions.shop.items() if finder.cues(phrases))
    return next(same, "") or (next(usual, "") if word.isalpha() else "") or word.casefold()


def _listing(voice: Voice, known: Mapping[str, ShopAnswer]) -> Message:
    draft = headed(voice, voice.say("owner-command-answers"))
    for name in list(dict.fromkeys((*USUAL_NAMES, *known)))[:MOST_LISTED]:
        texts = known[name].text if name in known else {}
        text = voice.translated(texts) or next(iter(texts.values()), "")
        opening = voice.isolated(cut(text, LONGEST_OPENING)) or voice.say("answers-none")
        draft.line(f"• {voice.isolated(cut(name, LONGEST_NAME))}{DOT}{opening}")
    draft.gap()
    draft.line(voice.say("answers-how"))
    return draft.message()
