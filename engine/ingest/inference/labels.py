"""Headers and values as a shopper should read them."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from engine.catalog.attribute import ANY_LANGUAGE, Translated
from engine.ingest.inference.derived import FAMILY, source_of
from engine.ingest.inference.topics import topic_of
from engine.ingest.words.headers import header_of, spaced
from engine.ingest.words.vocabulary import labelled_topics, labels_of, lists_under, squashed

MOST_LABELLED = 500
_NAME_PART = re.compile(r"[^\W_]+")
_VOWEL_OR_NOT_ASCII = re.compile("[aeiouy]|[^ -~]")

# Headers on these topics are jargon or clipped ("OpSys", "Inches") more often than not.
_ALWAYS_RENAMED = (
    "price",
    "category",
    "ram",
    "system",
    "screen",
    "mileage",
    "processor",
    "graphics",
)
_SAME_TOPIC = {"vendor": "brand"}
_PROPER_NAMES = ("brand", "vendor", "model", "processor", "graphics", "system")
_CLUTTER = re.compile(
    r"^(?:google shopping /|variant|product|item|attribute|pa)[ :]+(?=\w)"
    r"| name$| ?\(product\.metafields.*|[?:*]+$",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"\b(?:[cg]pu|ram|ssd|hdd|usb|hdmi|abv|os|led|gps|nfc|spf)\b", re.IGNORECASE)
_PATH_STEP = re.compile(r" [>›»] ")
_RUN_TOGETHER = re.compile(r"(?:[A-Z][a-z]+){2,}|[A-Za-z]+(?:_[A-Za-z]+)+")


def label_of(name: str, others: Collection[str], *, is_price: bool = False) -> Translated:
    """Labels a column with the shop's word, and the usual one elsewhere if no other shares it."""
    header, own = header_of(name), _readable(name)
    topic = "price" if is_price else label_topic(name, others)
    if not topic or (is_price and header.has("other_price")):
        return {ANY_LANGUAGE: own}
    written_in = {match.language for match in header.matches if match.topic == topic} | {
        code
        for code, listed in lists_under("labels", topic).items()
        if squashed(own) in map(squashed, listed)
    }
    is_vague = topic == "storage" and any(header_of(other).means("ram") for other in others)
    is_jargon = topic in _ALWAYS_RENAMED or header.means("jargon", "vendor")
    is_renamed = is_jargon or is_vague or source_of(name)
    kept = set() if is_renamed else written_in
    labels = {code: label for code, label in labels_of(topic).items() if code not in kept}
    return {ANY_LANGUAGE: own, **labels}


def label_topic(name: str, others: Collection[str] = ()) -> str:
    """Finds the key of [labels] that says all that a header does, and fits no other. Else ""."""
    if source := source_of(name):
        return topic_of(source) or ""
    if (family := f"{name} {FAMILY}") in others and source_of(family):
        return f"{topic_of(name)}_in_full"
    topic = _stated_topic(name)
    rivals = (other for other in others if other != name)
    is_shared = any(header_of(o).means(topic) or _stated_topic(o) == topic for o in rivals)
    return "" if is_shared else topic


@lru_cache(maxsize=4096)
def _stated_topic(name: str) -> str:
    topic = topic_of(name) or ""
    usual = _SAME_TOPIC.get(topic, topic) if header_of(name).is_exactly(topic) else ""
    # A label can be finer than its header's topic: "Width" is a dimension.
    return labelled_topics().get(squashed(_readable(name)), usual if labels_of(usual) else "")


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
    """Labels the values that a program wrote, such as "TwoStars", "dark_grey" and paths."""
    if paths := _last_steps([value for value in values if isinstance(value, str)]):
        return paths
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


def _last_steps(texts: Sequence[str]) -> dict[str, Translated]:
    """Labels each path with its last step, or its last two where another ends the same way."""
    if not any(map(_PATH_STEP.search, texts[:MOST_LABELLED])):
        return {}
    paths = {text: _PATH_STEP.split(text) for text in texts}
    uses = Counter(steps[-1] for steps in paths.values())
    return {
        text: {ANY_LANGUAGE: steps[-1] if uses[steps[-1]] == 1 else " › ".join(steps[-2:])}
        for text, steps in paths.items()
        # In "Age > 3" the sign compares.
        if len(steps) > 1 and not steps[-1][:1].isdigit()
    }


def as_a_name(text: str) -> str:
    """Capitalises a name, so that "bmw" is "BMW" and "land-rover" is "Land-Rover"."""
    return _NAME_PART.sub(_capitalised, text)


def _capitalised(word: re.Match[str]) -> str:
    return word[0].capitalize() if _VOWEL_OR_NOT_ASCII.search(word[0]) else word[0].upper()
