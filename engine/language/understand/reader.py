"""One shop's reader of free text, in every language it speaks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.catalog.catalog import Catalog
from engine.catalog.search_word import SearchWord
from engine.catalog.text.commonness import BASIC
from engine.catalog.text.lookup import search_words
from engine.catalog.text.tokens import key_of, tokens_of
from engine.language.locales import BASE_LANGUAGE
from engine.language.understand.amounts import with_amounts
from engine.language.understand.dates import without_days
from engine.language.understand.grammar import Grammar
from engine.language.understand.intent import Fate, Intent
from engine.language.understand.interpreting import interpret
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.marking import Marker
from engine.language.understand.names import with_names
from engine.language.understand.number_words import with_number_words
from engine.language.understand.parts import BOUNDS
from engine.language.understand.phrases import TextSpan
from engine.language.understand.seeking import Seeker
from engine.language.understand.spelling import Speller
from engine.language.understand.subjects import with_subjects
from engine.language.understand.terms import Term

# In a message of up to this many words, even a common word may be another language's.
SHORT_MESSAGE = 3


@dataclass(frozen=True)
class ParsedText:
    """A parsed text has one fate for each of its terms, in their order."""

    text: str
    terms: Sequence[Term]
    intent: Intent
    fates: Sequence[Fate] = ()
    search: Sequence[SearchWord] = ()
    language: str = BASE_LANGUAGE

    def spans(self, fate: Fate) -> list[TextSpan]:
        """Lists where the words with this fate are in the text."""
        pairs = zip(self.terms, self.fates, strict=True)
        return list(dict.fromkeys((term.start, term.end) for term, own in pairs if own is fate))

    def unread(self, *more: TextSpan, but: Sequence[Term] = ()) -> tuple[str, ...]:
        """Quotes what was not read, in the shopper's spelling, with neighbouring words joined."""
        spans = {*self.spans(Fate.UNREAD), *more} - {(term.start, term.end) for term in but}
        phrases: list[TextSpan] = []
        for start, end in sorted(spans):
            if phrases and self.text[phrases[-1][1] : start].strip() in ("", "-", "/", ":", "."):
                start, end = phrases[-1][0], max(end, phrases.pop()[1])
            phrases.append((start, end))
        return tuple(dict.fromkeys(self.text[start:end] for start, end in phrases))


class Reader:
    def __init__(self, catalog: Catalog, grammars: Mapping[str, Grammar]) -> None:
        self.lexicon = Lexicon(catalog, grammars)
        self.grammars = grammars
        shops = grammars.get(catalog.shop.language, grammars[BASE_LANGUAGE])
        self._spellers = {code: Speller(self.lexicon, own, shops) for code, own in grammars.items()}

    @property
    def shops_grammar(self) -> Grammar:
        """The grammar of the language that the products' text is in."""
        return self.grammars.get(self.lexicon.stock.index.language, self.grammars[BASE_LANGUAGE])

    def read(
        self, text: str, language: str, asked: str | None = None, listed: Sequence[str] = ()
    ) -> ParsedText:
        """Reads text in the phone's language, or a likelier one: "kein Ford" must not mean Ford."""
        parsed = self._read(text, language, asked, listed)
        searched = [
            t.key for t, f in zip(parsed.terms, parsed.fates, strict=True) if f is Fate.SEARCH
        ]
        other = self._likelier_language(text, language) if _missed(parsed) or searched else None
        if other is None:
            return parsed
        # A shop's text has its language's small words too, but "до" is nothing to search for.
        senses = filter(None, map(self.grammars[other].exact.get, searched))
        if any(not sense.roles.isdisjoint(BOUNDS) for sense in senses):
            return self._read(text, other, asked, listed)
        if not _missed(parsed):
            return parsed
        return min(parsed, self._read(text, other, asked, listed), key=_missed)

    def search_words(self, text: str, language: str) -> list[SearchWord]:
        """Reads text as nothing but words to look for."""
        books = self.lexicon.books(self.grammars[language])
        for token in reversed(tokens_of(text)):
            mended = [own.text for own in self._spellers[language].put_right([token])]
            if mended != [token.text]:
                text = text[: token.start] + " ".join(mended) + text[token.end :]
        return search_words(self.lexicon.stock.index, books, text)

    def _read(
        self, text: str, language: str, asked: str | None, listed: Sequence[str]
    ) -> ParsedText:
        grammar, catalog = self.grammars[language], self.lexicon.catalog
        suffixes = grammar.words.spelling.suffix_after_apostrophe
        typed = tokens_of(text, suffix_after_apostrophe=suffixes)
        tokens = list(self._spellers[language].put_right(typed))
        terms = with_number_words(Marker(self.lexicon, grammar).terms(text, tokens))
        terms = with_amounts(without_days(terms), grammar.locale)
        terms = with_names(catalog, listed, text, terms)
        terms = with_subjects(catalog, grammar.book.rules, terms)
        intent, fates = interpret(self.lexicon, text, terms, asked)
        search, settled = Seeker(self.lexicon, grammar, text, terms, intent, fates).search()
        unread = {
            term.start for term, fate in zip(terms, settled, strict=True) if fate is Fate.UNREAD
        }
        intent.lacking = [term for term in intent.lacking if term.start in unread and not term.hint]
        return ParsedText(text, terms, intent, settled, search, language)

    def _likelier_language(self, text: str, language: str) -> str | None:
        own, words = self.grammars[language], key_of(text).split()
        # A common word of the shopper's language is no sign of another: "sin", "bin", "son".
        is_short = len(words) <= SHORT_MESSAGE
        foreign = {w for w in words if not own.knows(w) and (is_short or own.commonness(w) < BASIC)}
        if not foreign:
            return None
        known = {code: set(filter(other.knows, words)) for code, other in self.grammars.items()}
        best = max(known, key=lambda code: (len(foreign & known[code]), len(known[code])))
        telling = sum(map(len, foreign & known[best])) > (2 if text.isascii() else 0)
        return best if telling and len(known[best]) >= len(known[language]) else None


def _missed(parsed: ParsedText) -> int:
    """Counts the letters that were not read, and half of those that gave only a hint."""
    hinted = sum(len(word.text) for word in parsed.search if word.hint and not word.attribute)
    return sum(end - start for start, end in parsed.spans(Fate.UNREAD)) + hinted // 2
