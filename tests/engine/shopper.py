"""This shopper, for tests, types, presses buttons by their labels, and reads the reply."""

from engine.adviser import Adviser
from engine.dialogue import events
from engine.dialogue.session import Session
from engine.dialogue.step import step
from engine.dialogue.venue import NOWHERE
from engine.language.locales import Locales
from engine.language.message import Pressed, Typed


class Shopper:
    def __init__(self, catalog, language="en", adviser=None, venue=NOWHERE):
        self.language, self.venue, self.effects = language, venue, []
        self.session = Session()
        self.adviser = adviser or Adviser(catalog, Locales.shipped())
        self.types("/start")

    @classmethod
    def of(cls, adviser, language="en"):
        return cls(adviser.catalog, language, adviser)

    def moves_to(self, catalog):
        self.adviser = Adviser(catalog, Locales.shipped())

    @property
    def text(self):
        return self.message.text.replace("\u00a0", " ")

    @property
    def buttons(self):
        return [button for row in self.message.buttons for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def verbs(self):
        """List what the buttons do, which stays the same however they are worded."""
        return [button.action.split("|")[1] for button in self.buttons if button.action]

    @property
    def screen(self):
        """Return the facts that the present message was written from."""
        return step(self.adviser.catalog, self.session, events.Stay(), self.venue)[1].body

    @property
    def preferences(self):
        return dict(self.session.now.query.preferences)

    @property
    def listed(self):
        return list(self.session.now.network)

    def button(self, label):
        found = [button for button in self.buttons if label in button.label]
        assert found, f"no {label!r} among {self.labels}"
        return found[0]

    def types(self, text):
        return self._sends(Typed(text))

    def presses(self, *labels):
        for label in labels:
            self.sends_action(self.button(label).action)
        return self.text

    def sends_action(self, action):
        return self._sends(Pressed(action))

    def _sends(self, incoming):
        session, self.message, effects = self.adviser.respond(
            self.session, incoming, self.language, self.venue
        )
        self.effects += effects
        self.session = Session.load(session.dump())
        return self.text
