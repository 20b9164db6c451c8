"""Asking a file's doubts in a terminal. Questions go to standard error, beside any output."""

import sys

from bot.printable import printable
from engine.ingest.doubts import Doubt, Fragment, Stake
from engine.ingest.inference.missing import typed_answer
from engine.language.locales import Language
from engine.language.render.doubts import label_of, question_of


def ask(language: Language, doubt: Doubt) -> Fragment | None:
    """Returns the answer, or None at the end of input and for a question that is passed over."""
    numbered = dict(enumerate(doubt.answers, 1))
    can_wait = doubt.stake is not Stake.SALE
    lines = ["", question_of(language, doubt)]
    lines += [f"  [{number}] {label_of(language, answer)}" for number, answer in numbered.items()]
    print(printable("\n".join(lines)), file=sys.stderr)
    while True:
        prompt = language.say("terminal-choose-or-skip" if can_wait else "terminal-choose")
        print(f"{prompt} ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line or (can_wait and not line.strip()):
            return None
        if line.strip().isdecimal() and (number := int(line)) in numbered:
            return numbered[number].settings
        if answer := typed_answer(doubt, line):
            return answer
