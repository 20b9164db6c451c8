"""Meta's error codes, which come both in answers to calls and in later statuses."""

from bot.delivery.platform import Drop, PlatformError, TooLate, Wait
from bot.delivery.update import FailureCause

# Meta lets one more message go to a person after this long.
PERSON_SECONDS = 6
OUTAGE_SECONDS = 30

_PAUSES = {4: 1, 80007: 1, 130429: 1, 131056: PERSON_SECONDS}
_PASSING = {*_PAUSES, 1, 2, 131000, 131016, 131057, 133004}
# This subcode says that what was called for does not exist, or is hidden from the token.
HIDDEN = 33
_CAUSES: dict[int, FailureCause] = {131047: "too-late", 131053: "picture"}
# Nothing can be sent until the owner acts. Each name ends the id of a message that says how.
_OUTAGES = {
    "token": {0, 190},
    "permission": {3, 10, 131005, *range(200, 300)},
    "number": {33, 131037, 131045, 133010},
    "restricted": {368, 131031},
    "payment": {131042},
    "spam": {131048},
}
_MESSAGE = "finding-whatsapp-out-"
NO_ACCESS = f"{_MESSAGE}access"
# The owner mends these by changing the settings and starting again.
MENDED_BY_RESTART = {f"{_MESSAGE}token", f"{_MESSAGE}permission", NO_ACCESS}


class Outage(Wait):
    """What is owed waits for the owner, and the bot's other channels go on."""

    def __init__(self, reason: str, message_id: str) -> None:
        super().__init__(reason, OUTAGE_SECONDS)
        self.message_id = message_id


def outage_of(code: int) -> str | None:
    """Returns the id of the message for the owner, if the code is one that they must act on."""
    return next((_MESSAGE + name for name, codes in _OUTAGES.items() if code in codes), None)


def cause_of(code: int) -> FailureCause:
    return "passing" if code in _PASSING else _CAUSES.get(code, "lasting")


def error_of(code: int, words: str) -> PlatformError:
    reason = f"WhatsApp's error {code}: {words}"
    if message_id := outage_of(code):
        return Outage(reason, message_id)
    if code in _PASSING:
        return Wait(reason, _PAUSES.get(code, 0))
    return TooLate(reason) if cause_of(code) == "too-late" else Drop(reason)
