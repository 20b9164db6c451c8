"""The conversation in a terminal, with numbered buttons."""

import asyncio
from collections.abc import Callable, Coroutine

from rich.console import Console
from rich.text import Text

from bot.printable import one_line, printable
from engine.adviser import Adviser
from engine.dialogue.session import Session
from engine.language.message import Incoming, Message, Pressed, Typed

_GAP = "   "

# Adds a model's inference to a message.
Aid = Callable[[Adviser, Session, Typed, str | None], Coroutine[None, None, Typed]]


def talk(
    adviser: Adviser,
    language: str | None,
    console: Console,
    ask: Callable[[], str],
    aid: Aid | None = None,
) -> None:
    """Holds the conversation until `ask` raises EOFError."""
    console.print(Text(adviser.say("terminal-hint", language), "dim"))
    session = Session()
    incoming: Incoming = Typed("/start")
    while True:
        if aid and isinstance(incoming, Typed):
            incoming = asyncio.run(aid(adviser, session, incoming, language))
        session, message, _ = adviser.respond(session, incoming, language)
        console.print(drawn(message, console.width))
        try:
            incoming = understood(ask(), message)
        except EOFError:
            return


def understood(line: str, shown: Message) -> Incoming:
    actions = [button.action for row in shown.buttons for button in row if button.action]
    numbered = {str(number): action for number, action in enumerate(actions, 1)}
    line = line.strip()
    return Pressed(numbered[line]) if line in numbered else Typed(line)


def drawn(message: Message, width: int) -> Text:
    lines = [Text()]
    if message.toast:
        lines.append(Text(printable(message.toast), "yellow"))
    for line in message.lines:
        lines.append(Text())
        for span in line:
            style = " ".join(["bold"] * span.bold + ["italic"] * span.italic)
            lines[-1].append(printable(span.text), style)
    if message.picture:
        lines.append(Text(one_line(message.picture), "dim"))
    return Text("\n").join(lines + _button_lines(message, width))


def _button_lines(message: Message, width: int) -> list[Text]:
    lines: list[Text] = []
    number = 0
    for row in message.buttons:
        for place, button in enumerate(row):
            if button.action:
                number += 1
                cell = Text.assemble((f"[{number}] ", "bold cyan"), one_line(button.label))
            else:
                cell = Text(one_line(f"{button.label}: {button.url}"))
            if place and lines[-1].cell_len + len(_GAP) + cell.cell_len <= width:
                lines[-1].append(_GAP).append(cell)
            else:
                lines.append(Text("  ").append(cell))
    return lines
