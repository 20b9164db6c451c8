"""What a new version does to the shop's columns and settings, in an owner's language."""

from collections.abc import Iterable, Iterator

from bot.owner.publishing import Preview
from engine.ingest.finishing import notes_on_settings
from engine.ingest.inference.exposure import Exposure
from engine.language.typography import cut
from engine.language.voice import LONGEST_VALUE, Voice

MOST_NAMED = 12


def column_changes(preview: Preview, old: Voice, voice: Voice) -> Iterator[str]:
    """Names what shoppers lose and gain, and the new columns that they do not get."""
    if not preview.is_compared:
        return
    before, after = ({n: own.label(n) for n in own.catalog.attributes} for own in (old, voice))
    hidden = (name for name, why in preview.loaded.private.items() if why != Exposure.EMPTY.value)
    yield from _naming(voice, "columns-gone", _only_in(before, after))
    yield from _naming(voice, "columns-shown", _only_in(after, before))
    new = (from_file(voice, name) for name in hidden if name not in preview.old_columns)
    yield from _naming(voice, "columns-hidden", new)


def notes(preview: Preview, old: Voice, voice: Voice) -> Iterator[str]:
    """Yields the notes on the file, after those on settings, which are put in plain words."""
    loaded = preview.loaded

    def label(section: str, name: str) -> str:
        if section == "needs" and (need := loaded.said.needs.get(name)):
            return from_file(voice, voice.translated(need.label) or name)
        return old.label(name) if name in old.catalog.attributes else from_file(voice, name)

    # The order of questions loses nothing by skipping one.
    idle = (label(*path[:2]) for path in loaded.passed_over if path[0] != "order")
    yield from _naming(voice, "passed-over", idle)
    if preview.brings_settings and loaded.overruled:
        yield voice.say("edit-overruling")
    reworded = set(notes_on_settings(loaded.passed_over, loaded.overruled))
    yield from (note for note in loaded.notes if note not in reworded)


def from_file(voice: Voice, text: str) -> str:
    """Shortens a name that came with a file, and isolates it from a sentence's direction."""
    return voice.isolated(cut(text, LONGEST_VALUE))


def _only_in(labels: dict[str, str], others: dict[str, str]) -> list[str]:
    """A column that was only renamed, in the file or for shoppers, has not come or gone."""
    return [
        own for name, own in labels.items() if name not in others and own not in others.values()
    ]


def _naming(voice: Voice, kind: str, names: Iterable[str]) -> Iterator[str]:
    if listed := list(dict.fromkeys(names)):
        text = voice.say("comma").join(listed[:MOST_NAMED]) + "…" * (len(listed) > MOST_NAMED)
        yield voice.say(f"preview-{kind}", names=text)
