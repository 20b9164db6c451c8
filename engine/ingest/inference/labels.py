"""Headers and values as a shopper should read them."""

import re
from collections.abc import Collection, Sequence

from engine.catalog.attribute import ANY_LANGUAGE, Translated
from engine.ingest.inference.derived import FAMILY
from engine.ingest.inference.topics import topic_of
from engine.ingest.words.headers import header_of, spaced
from engine.ingest.words.vocabulary import labels_of

MOST_LABELLED = 500

# Headers on these topics are jargon or clipped ("OpSys", "Inches") more often than not.
_ALWAYS_RENAMED = (
    "price",
    "category",
    "vendor",
    "ram",
    "system",
    "screen",
    "mileage",
    "processor",
    "graphics",
)
_PROPER_NAMES = ("brand", "vendor", "model", "processor", "graphics", "system")
_CLUTTER = re.compile(
    r"^(?:google shopping /|variant|product|item|attribute|pa)[ :]+(?=\w)"
    r"| name$| ?\(product\.metafields.*|[?:*]+$",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"\b(?:[cg]pu|ram|ssd|hdd|usb|hdmi|abv|os|led|gps|nfc|spf)\b", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?:[A-Z][a-z]+){2,}|[A-Za-z]+(?:_[A-Za-z]+)+")


def label_of(name: str, others: Collection[str], *, is_price: bool = False) -> Translated:
    """Labels a column with the shop's word, and the usual one elsewhere if no other shares it."""
    header, own = header_of(name), _readable(name)
    topic = "price" if is_price else topic_of(name)
    if f"{name} {FAMILY}" in others:
        return {ANY_LANGUAGE: own}
    if topic and name.endswith(f" {FAMILY}") and name.removesuffix(f" {FAMILY}") in others:
        return {ANY_LANGUAGE: own, **labels_of(topic)}
    is_alone = not any(header_of(other).means(topic or "") for other in others if other != name)
    if not topic or not (is_price or (header.is_exactly(topic) and is_alone)):
        return {ANY_LANGUAGE: own}
    if is_price and header.has("other_price"):
        return {ANY_LANGUAGE: own}
    written_in = {match.language for match in header.matches if match.topic == topic}
    is_vague = topic == "storage" and any(header_of(other).means("ram") for other in others)
    kept = set() if topic in _ALWAYS_RENAMED or header.means("jargon") or is_vague else written_in
    labels = {code: label for code, label in labels_of(topic).items() if code not in kept}
    return {ANY_LANGUAGE: own, **labels}


def _readable(name: str) -> str:
    subject = header_of(name).subject or name
    if " " not in subject:
        subject = " ".join(spaced(subject.replace(".", " ")).split())
        subject = " ".join(word if word.isupper() else word.lower() for word in subject.split())
    subject = _CLUTTER.sub("", subject.replace("_", " ")).strip() or name
    if subject.isupper() and len(subject) > 3:
        subject = subject.lower()
    subject = _INITIALS.sub(lambda initials: initials[0].upper(), subject)
    return subject[:1].upper() + subject[1:]


def value_labels(name: str, values: Sequence[object]) -> dict[str, Translated]:
    """Labels the values that a program wrote, such as "TwoStars" and "dark_grey"."""
    texts = [value for value in values[:MOST_LABELLED] if isinstance(value, str)]
    topic = topic_of(name)
    if topic in _PROPER_NAMES:
        are_lower = topic in ("brand", "vendor") and all(text == text.lower() for text in texts)
        return {text: {ANY_LANGUAGE: as_a_name(text)} for text in texts if are_lower}
    joined = list(filter(_RUN_TOGETHER.fullmatch, texts))
    # One "PlayStation" among plain words is a name, not a habit.
    if any(" " in text for text in texts) or (len(joined) < 2 and "_" not in "".join(joined)):
        return {}
    style = str.title if topic == "place" else str.capitalize
    return {text: {ANY_LANGUAGE: style(spaced(text))} for text in joined}


def as_a_name(text: str) -> str:
    """Capitalises a name, so that "bmw" is "BMW" and "land-rover" is "Land-Rover"."""
    return re.sub(r"[^\W_]+", _capitalised, text)


def _capitalised(word: re.Match[str]) -> str:
    return word[0].capitalize() if re.search("[aeiouy]|[^ -~]", word[0]) else word[0].upper()
