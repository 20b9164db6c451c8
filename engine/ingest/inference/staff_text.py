"""Cells that were written for staff or for programs, whatever their header says."""

import re
from functools import cache

from engine.ingest.table.column import Column
from engine.ingest.words.vocabulary import cell_words, padded_words

LONGEST_NOTE = 250
LEAST_NOTES = 0.1

_CONTACT = re.compile(
    r"://|^www\.|\S@[^\s@]+\.\w|\w=\w|^[+(0]\d[\d ()-]{8,}$|^(?:[A-Za-z]:\\|/\w+/)"
)
# A date counts only with its year in full, since "10/12/14" may be sizes.
_CODE = re.compile(
    r"[0-9a-f]{8}-[0-9a-f-]{20,}|[0-9a-f]{16,}|'?\d{8,}"
    r"|\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{4}.*"
)
_EMAIL = re.compile(r"[\w.]{1,64}@[\w-]{1,64}\.[a-z]{2}")
_PHONE = re.compile(
    r"\+\d[\d ()-]{8,16}\d|(?<![\w-])(?<!\d )\(?\d{3,5}\)?(?:[ -]\d{3,4}){2}(?![\w-]| \d)"
    r"|\b0\d{2,4} \d{6,8}\b"
)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
# A shop's back office, an address that is itself a key, or where the shop buys.
_STAFF_PAGE = re.compile(
    r"[/.](?:wp-)?admin(?:istrator)?[/.]|[?&](?:\w{0,20}token|api_?key|password|secret)="
    r"|[/.](?:alibaba|aliexpress|1688|dhgate)\.",
    re.IGNORECASE,
)


def is_sensitive(column: Column) -> bool:
    return column.share(_CONTACT.search) > 0 or column.share(_CODE.fullmatch) > 0.3


def is_for_a_page(text: str) -> bool:
    """Tells whether text is too long for a note, or has markup."""
    return len(text) > LONGEST_NOTE or bool(_MARKUP.search(text))


def is_for_staff(column: Column) -> bool:
    """Tells whether short texts speak of the shop's books, or say how to reach several people."""
    notes = [text for text in column.sample if not is_for_a_page(text)]
    of_books = {text for text in set(notes) if _bookkeeping().search(padded_words(text))}
    contacts = {text: found[0] for text in set(notes) if (found := _contact_in(text))}
    # The shop's own number is the same on every row.
    telling = of_books | (contacts.keys() if len(set(contacts.values())) > 1 else set())
    return sum(text in telling for text in notes) > LEAST_NOTES * len(column.sample)


def holds_contacts(column: Column) -> bool:
    """Tells whether would-be ids are people's. Under "Part number", digits in groups are not."""
    is_vague = column.header.means("row_number")
    return column.share(lambda t: _EMAIL.match(t) or (is_vague and _PHONE.fullmatch(t))) > 0.5


def holds_staff_pages(column: Column) -> bool:
    return column.share(_STAFF_PAGE.search) > 0


def is_a_name(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha()]
    return len(words) > 1 and all(word[0].isupper() for word in words)


def is_a_company(text: str) -> bool:
    words = padded_words(text)
    return words.count(" ") > 2 and any(mark in words for mark in _company_marks())


def _contact_in(text: str) -> re.Match[str] | None:
    return ("@" in text and _EMAIL.search(text)) or _PHONE.search(text)


@cache
def _company_marks() -> list[str]:
    return list(map(padded_words, cell_words("company")))


@cache
def _bookkeeping() -> re.Pattern[str]:
    stems = (padded_words(w).removesuffix(" " * w.endswith("*")) for w in cell_words("books"))
    return re.compile("|".join(map(re.escape, stems)))
