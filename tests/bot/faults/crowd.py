"""Shoppers who type and tap at random, and do not always wait for the reply."""

import asyncio
import random
from collections import defaultdict

from engine.language.message import Pressed, Typed

TEXTS = ["/start", "/help", "/privacy", "SUV", "under $40,000", "7 seats", "cheaper", "not Toyota"]
AT_ONCE = 64
IMPATIENT, TYPING, DUPLICATED = 0.2, 0.3, 0.05


class Crowd:
    """`said` has, for each chat, what each update meant, in the order it was sent."""

    def __init__(self, messenger, seed):
        self.messenger, self.seed = messenger, seed
        self.said, self.sent, self.duplicates = defaultdict(dict), 0, 0
        self.going = asyncio.Event()
        self.going.set()

    async def shop(self, chats, moves):
        room = asyncio.Semaphore(AT_ONCE)

        async def visit(chat):
            async with room:
                await self._visit(self.messenger.phone(chat), moves)

        await asyncio.gather(*map(visit, range(1, chats + 1)))

    async def _visit(self, phone, moves):
        chance, messenger = random.Random(f"{self.seed} {phone.chat}"), self.messenger
        updates = []
        for _ in range(moves):
            await self.going.wait()
            if phone.messages and phone.actions and chance.random() > TYPING:
                incoming = Pressed(chance.choice(phone.actions))
                updates.append(phone.tap(incoming.action))
            else:
                incoming = Typed(chance.choice(TEXTS))
                updates.append(phone.type(incoming.text))
            self.said[phone.chat][messenger.delivery(updates[-1])] = incoming
            self.sent += 1
            if chance.random() < DUPLICATED:
                # Only one that has been confirmed can come again.
                old = [update for update in updates if update not in messenger.double.unconfirmed]
                for update in chance.sample(old, min(1, len(old))):
                    self.duplicates += messenger.redeliver(update)
            if chance.random() > IMPATIENT:
                while len(messenger.shown(phone.chat)) < len(updates):  # noqa: ASYNC110
                    await asyncio.sleep(0.03)
