"""These functions reply to questions. They pick what the shop has stated, and infer nothing."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.products import Product
from engine.catalog.text.quoting import Sentences
from engine.dialogue import events
from engine.dialogue.locating import located_as_saved
from engine.dialogue.replies import ProductReply, Reply, ShopReply
from engine.dialogue.session import LONGEST_QUESTION, Session
from engine.dialogue.upkeep import fitted
from engine.dialogue.variants import alternatives
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

MOST_QUOTED = 3


def replied(
    catalog: Catalog, session: Session, event: events.Event
) -> tuple[Session, tuple[Reply, ...], events.Event]:
    """Replies to an event's questions, and keeps an open one. Returns what else the event does."""
    replies: list[Reply] = []
    while isinstance(event, events.AskAbout | events.AskAboutProduct):
        if isinstance(event, events.AskAbout):
            answer = catalog.answers.get(event.name)
            replies.append(ShopReply(answer.text if answer else {}))
        else:
            replies.append(_about_a_product(catalog, session, event))
        if not replies[-1].is_whole and not session.question:
            session = replace(session, question=event.text[:LONGEST_QUESTION])
        event = event.then or events.Stay()
    return session, tuple(replies), event


def _about_a_product(catalog: Catalog, session: Session, event: events.AskAboutProduct) -> Reply:
    ranking = Ranking(catalog, fitted(catalog, session.now).query)
    ranking, row = located_as_saved(ranking, event.product, session.saved_variants)
    product, book = ranking.catalog.product(row), catalog.text.index.book
    description, title = Sentences(product.description, book), Sentences(product.title, book)
    attributes, quotations, unsaid, nearest = list[str](), list[str](), list[str](), ""
    for matter in event.matters:
        stated = [name for name in matter.attributes if _states(product, name, matter)]
        found = _sentences_on(description, matter)
        attributes += stated
        # A sentence may qualify a value that was asked for, but adds little to a plain "how heavy".
        quotations += found if matter.words or not stated else ()
        if not (stated or found):
            quotations += (found := _sentences_on(title, matter))
        if not (stated or found):
            unsaid.append(matter.text)
            nearest = nearest or next(map(description.nearest, matter.words), "")
    return ProductReply(
        product,
        is_whole=bool(event.matters) and not unsaid,
        attributes=tuple(dict.fromkeys(attributes)),
        alternatives=alternatives(ranking.catalog, row, Query()),
        quotations=tuple(dict.fromkeys(quotations))[:MOST_QUOTED],
        unsaid=_as_typed(event.text, unsaid),
        nearest="" if quotations else nearest,
    )


def _as_typed(question: str, texts: list[str]) -> tuple[str, ...]:
    """Puts words in the question's order, and joins those that stand together, as "tow bar"."""
    joined: list[str] = []
    for text in sorted(texts, key=question.find):
        if joined and (both := f"{joined[-1]} {text}") in question:
            joined[-1] = both
        else:
            joined.append(text)
    return tuple(joined)


def _states(product: Product, name: str, matter: events.Matter) -> bool:
    """Tells whether a cell answers. A list that lacks the tag asked for says nothing of it."""
    cell, wanted = product.cells.get(name), matter.attributes[name]
    if isinstance(cell, tuple) and wanted:
        return not set(cell).isdisjoint(wanted)
    return cell is not None


def _sentences_on(sentences: Sentences, matter: events.Matter) -> list[str]:
    """Finds the sentences with a matter's first word, those with most of its others first."""
    if not matter.words:
        return sentences.on_topic(matter.topic, matter.names)
    first, *others = map(sentences.naming, matter.words)
    return sorted(first, key=lambda sentence: -sum(sentence in own for own in others))
