"""A query's preferences as one short phrase, for the shop's owner."""

from engine.language.render.draft import DOT
from engine.language.voice import Voice
from engine.retrieval.demand import Preferences


def preferences_in_words(voice: Voice, preferences: Preferences) -> str:
    # The budget comes last, as people say it.
    names = sorted(preferences, key=lambda name: name == voice.catalog.price)
    return DOT.join(voice.brief_preference(name, preferences[name]) for name in names)
