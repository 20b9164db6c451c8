"""A doubt about a product file, in its owner's language."""

from engine.ingest.catalog_toml_writer import fragment_text
from engine.ingest.doubts import Answer, Doubt
from engine.ingest.inference.missing import typed_answer
from engine.language.locales import Language
from engine.language.typography import END_ISOLATE, ISOLATE, cut

LONGEST_QUOTE = 120


def question_of(language: Language, doubt: Doubt) -> str:
    quotes = {name: getattr(doubt, name) for name in ("column", "example", "detail")}
    return language.say(f"doubt-{doubt.topic}", **_from_file(language, quotes))


def label_of(language: Language, answer: Answer) -> str:
    return language.say(f"answer-{answer.label}", **_from_file(language, {"value": answer.value}))


def doubt_in_full(language: Language, doubt: Doubt) -> str:
    """Gives the question, and each answer with its line for a catalog.toml."""
    lines = [f"  {label_of(language, a)}: {fragment_text(a.settings)}" for a in doubt.answers]
    if with_address := typed_answer(doubt, "shop.example"):
        lines.insert(0, f"  {fragment_text(with_address)}")
    return "\n".join([question_of(language, doubt), *lines])


def _from_file(language: Language, texts: dict[str, str]) -> dict[str, str]:
    before, after = (ISOLATE, END_ISOLATE) if language.right_to_left else ("", "")
    return {name: before + cut(text, LONGEST_QUOTE) + after for name, text in texts.items()}
