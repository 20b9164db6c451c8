from tests.bot.pauses import _short_pauses  # noqa: F401
