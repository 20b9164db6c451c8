"""A draft collects a message's lines and buttons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.dialogue import events
from engine.dialogue.events import Event
from engine.dialogue.places import Place, Results
from engine.dialogue.screens import Paging
from engine.dialogue.venue import Venue
from engine.language.actions import encode
from engine.language.message import Button, Line, Message, Span
from engine.language.typography import DOT, END_ISOLATE, ISOLATE, cut
from engine.language.voice import Voice
from engine.retrieval.query import Query

# About what a phone shows across a whole row of buttons.
ROW_WIDTH = 42
# A row of a list has a second line, for what its title has no room for.
WIDTH_OF_A_LIST = 66
MOST_IN_A_ROW = 3
BUTTON_PADDING = 3
SHORTEST_ROOM = 20
# Makes a line run right to left even when it begins with a Latin name or a number.
RIGHT_TO_LEFT_MARK = "\u200f"
# Answers have rank 0. The first two come with a remark, so a second message would not have them.
_BEFORE_ANSWERS = (
    "pass-question-on", "command-human", "save", "unsave", "ask-the-shop", "next-product",
)  # fmt: skip
_AFTER_ANSWERS = (
    "later-page", "does-not-matter", "show-results", "help-me-choose", "all-matches", "to-results",
    "back", "read-more", "compare", "change-answers",
)  # fmt: skip
_RANKS = {name: place - len(_BEFORE_ANSWERS) for place, name in enumerate(_BEFORE_ANSWERS)}
_RANKS |= {name: place for place, name in enumerate(_AFTER_ANSWERS, 1)}


@dataclass
class Draft:
    voice: Voice
    turn: int
    query: Query
    venue: Venue
    can_go_back: bool
    query_told: bool = False
    unread_told: bool = False
    picture: str | None = None
    toast: str | None = None
    lines: list[Line] = field(default_factory=list)
    rows: list[tuple[Button, ...]] = field(default_factory=list)
    product_lines: dict[str, range] = field(default_factory=dict)

    def line(self, *parts: str | Span) -> None:
        """Adds a line, unless all of its parts are empty."""
        spans = (Span(part) if isinstance(part, str) else part for part in parts)
        line = [span for span in spans if span.text]
        if line and self.voice.right_to_left:
            line[0] = replace(line[0], text=self._directed(line[0].text))
        if line:
            self.lines.append(tuple(line))

    def so_far(self, query: Query | None = None) -> None:
        """Says what has been asked for and what was not read, unless a remark just has."""
        query = query or self.query
        if not self.query_told and (summary := self.voice.summary(query.preferences, query.sought)):
            self.line(self.voice.say("so-far", wishes=summary))
        if not self.unread_told:
            self.unread()

    def unread(self) -> None:
        if words := self.query.unread:
            self.line(self.voice.say("unread", words=self.voice.quoted(words)))

    def paragraphs(self, lines: Iterable[str]) -> None:
        """Adds these lines, with a gap for each empty one."""
        for line in lines:
            if line:
                self.line(line)
            else:
                self.gap()

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append(())

    def button(self, label: str, event: Event, *, count: int | str = "") -> Button:
        """Makes a button that sends this event. A long label is cut, and never its count."""
        if not isinstance(count, str):
            count = (
                self.voice.products(count) if self.venue.counts_apart else self.voice.count(count)
            )
        tail = DOT + count if count else ""
        label = cut(label, self.room_beside(tail) + _unseen(label)) + tail
        return Button(self._directed(label), encode(event, self.turn), count=count)

    def room_beside(self, text: str) -> int:
        """Counts the characters left for a button's label once this text is on it."""
        width = WIDTH_OF_A_LIST if self.venue.counts_apart else ROW_WIDTH
        return max(width - len(text), SHORTEST_ROOM)

    def tick(self, label: str, event: events.Tick | events.TickProduct, count: str) -> Button:
        label = self.voice.say("unticked-value" if event.on else "ticked-value", value=label)
        return replace(self.button(label, event, count=count), tick=True)

    def command(self, message_id: str, event: Event, **arguments: str | int) -> Button:
        button = self.button(self.voice.say(message_id, **arguments), event)
        return replace(button, aside=True, rank=_RANKS.get(message_id, len(_RANKS)))

    def goto(self, message_id: str, place: Place, **arguments: str | int) -> Button:
        return self.command(message_id, events.Go(place), **arguments)

    def to_results(self) -> Button:
        return self.goto("to-results", Results())

    def footer(self, *buttons: Button | None) -> None:
        """Adds the last row of buttons, led by Back if there is anywhere to go back to."""
        self.row(self.command("back", events.Back()) if self.can_go_back else None, *buttons)

    def row(self, *buttons: Button | None) -> None:
        if present := tuple(button for button in buttons if button):
            self.rows.append(present)

    def grid(self, buttons: Sequence[Button]) -> None:
        """Adds the buttons, with as many to a row as leave every label readable."""
        widest = max((len(b.label) - _unseen(b.label) for b in buttons), default=0) + BUTTON_PADDING
        across = max(1, min(MOST_IN_A_ROW, ROW_WIDTH // widest))
        if across == MOST_IN_A_ROW and len(buttons) == across + 1:
            across -= 1  # Two rows of two, and no button alone.
        for start in range(0, len(buttons), across):
            self.row(*buttons[start : start + across])

    def pager(self, paging: Paging) -> None:
        page, pages = paging.page, paging.pages
        earlier = self.command("earlier-page", events.Page(page - 1)) if page else None
        later = None
        if page + 1 < pages:
            later = self.command("later-page", events.Page(page + 1), page=page + 1, pages=pages)
        self.row(earlier, later)

    def message(self) -> Message:
        lines = self.lines if self.lines[-1] else self.lines[:-1]
        mirrored, code = self.voice.right_to_left, self.voice.language.code
        return Message(tuple(lines), tuple(self.rows), self.picture, self.toast, mirrored, code)

    def _directed(self, text: str) -> str:
        return RIGHT_TO_LEFT_MARK + text if self.voice.right_to_left else text


def _unseen(text: str) -> int:
    return sum(map(text.count, (RIGHT_TO_LEFT_MARK, ISOLATE, END_ISOLATE)))
