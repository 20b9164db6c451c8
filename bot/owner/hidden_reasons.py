"""Why a column or a row is kept from shoppers, as a message for its owner."""

import re

from engine.ingest.inference.exposure import Exposure
from engine.ingest.inference.hidden_cells import OUT_OF_SIGHT
from engine.ingest.inference.visibility import HIDDEN_BEFORE, HIDDEN_BY_OWNER, NOT_LISTED
from engine.language.typography import DOT
from engine.language.voice import Voice

# Every export has many such columns, so they are listed last.
ROUTINE_REASONS = Exposure.TECHNICAL.value, Exposure.STOCK.value
_NAMES = {seen.value: seen.name.lower().replace("_", "-") for seen in Exposure} | {
    Exposure.IF_ASKED.value: "unproven",
    Exposure.SPECIFICATION.value: "unproven",
    HIDDEN_BY_OWNER: "chosen",
    NOT_LISTED: "chosen",
    HIDDEN_BEFORE: "earlier",
    OUT_OF_SIGHT: "spreadsheet",
}
# How each of the engine's reasons for leaving a row out begins.
_ROW_REASONS = {
    "sold-out": ("is out of stock",),
    "withdrawn": ("is not ", "is marked", "is paused", "is on no website", "has expired"),
    "hidden": ("is hidden",),
    "repeated": ("repeats an earlier row",),
    "no-product": ("repeats the header", "is a ", "has no "),
    "damaged": ("has more cells", "is cut short"),
}


def reason_message(reason: str) -> str:
    return f"hidden-because-{_NAMES.get(reason, 'unproven')}"


def row_reason(voice: Voice, reason: str) -> str:
    """Words why rows are left out, with any column or sheet that the engine's reason names."""
    for kind, beginnings in _ROW_REASONS.items():
        if reason.startswith(beginnings):
            said, names = voice.say(f"left-out-because-{kind}"), re.findall('"(.+?)"', reason)
            return said + DOT + voice.quoted(names) if names else said
    return reason
