"""Reaching a person, and coming back to the adviser."""

from dataclasses import replace

import pytest

from engine.dialogue.effects import Request, ToShop
from engine.dialogue.places import Requesting
from engine.dialogue.venue import Venue
from tests.engine.shopper import Shopper
from tests.engine.shops import cars, shop

CHAT = Venue("telegram", takes_requests=True, knows_contact=True)


def sent(shopper):
    return [effect for effect in shopper.effects if isinstance(effect, Request | ToShop)]


@pytest.mark.parametrize(
    "words",
    [
        *("/human", "I want to talk to a human", "I'd like to speak with someone", "operator!"),
        *("Ich möchte mit einem Menschen sprechen", "Quiero hablar con una persona"),
        *("Quero falar com um atendente", "Позовите живого человека", "З’єднайте з кимось"),
        *("Bir insanla konuşmak istiyorum", "أريد التحدث مع موظف"),
    ],
)
def test_words_reach_a_person(words):
    shopper = Shopper(cars(), venue=CHAT)
    shopper.types(words)
    assert shopper.session.now.place == Requesting("")
    assert "nobody at the shop" in Shopper(cars()).types(words)


@pytest.mark.parametrize(
    "words", ["human hair wig", "a radio to talk to someone", "operator chair", "1 person", "Human"]
)
def test_goods_are_not_people(words):
    figures = shop("name,race\nA,Human\nB,Elf\nC,Human\nD,Elf\nE,Orc\nF,Orc\n")
    shopper = Shopper(figures, venue=CHAT)
    shopper.types(words)
    assert not shopper.session.writes_to_shop


@pytest.mark.parametrize("words", ["/start", "hybrid", "camry", "/saved", "/language"])
def test_a_thread_leaves_the_query_and_the_place_alone(words):
    shopper = Shopper(cars(), venue=CHAT)
    shopper.types(words)
    before = shopper.session.now, shopper.session.history
    assert "order 12”" in shopper.types("Can I speak to someone about order 12")
    shopper.types("555 0100")
    assert sent(shopper) == []
    assert "You are writing to a person" in shopper.presses("Send")
    shopper.types("diesel suv")
    assert "back with the adviser" in shopper.presses("‹ Back to adviser")
    assert (shopper.session.now, shopper.session.history) == before
    request, line = sent(shopper)
    assert request.product is None and request.note.endswith("order 12\n555 0100")
    assert line == ToShop("diesel suv")

    shopper.types("/start")
    assert "You are writing to a person" in shopper.types("/human")
    shopper.presses("End the conversation")
    assert "Send this to the shop?" in shopper.types("/human")
    assert sent(shopper)[2:] == [ToShop(ends=True)]


def test_a_waiting_question_is_the_first_words_once():
    shopper = Shopper(cars(), venue=CHAT)
    shopper.types("hybrid")
    shopper.types("zzyzx")
    shopper.session = replace(shopper.session, question="Do you ship to Canada?")
    assert "“Do you ship to Canada?”" in shopper.presses("Talk to a person")
    assert (shopper.session.question, sent(shopper)) == ("", [])


def test_the_shop_is_told_the_search_and_the_open_question():
    shopper = Shopper(shop("name,price\nOak bed,9\nPine bed,8\nOak desk,7\n"), venue=CHAT)
    for words in ("oak", "do you take cards?", "/human"):
        shopper.types(words)
    assert "Your wishes: “oak”" in shopper.text and "“do you take cards?”" in shopper.text


def test_a_voice_note_for_the_shop_is_owned_to_be_unsent():
    shopper = Shopper(cars(), venue=CHAT)
    shopper.types("/human")
    assert "That was not sent" in shopper.types("")
    shopper.presses("Send")
    assert "That was not sent" in shopper.types("")
    assert len(sent(shopper)) == 1 and shopper.session.thread.talking
