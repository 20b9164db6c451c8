"""Importing this does the part of `serve`'s start that is the same for every shop."""

import asyncio
import gc

import bot.app.server
import bot.cli.main
import bot.cli.serve
import bot.store.redis  # noqa: F401
from tests.bot.shops import open_shop

asyncio.run(open_shop(None)).adviser.prepare()
gc.freeze()
