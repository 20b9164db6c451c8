"""A stock python-telegram-bot Application that answers a tap and edits in a fixed keyboard."""

import os
import sys
from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

KEYBOARD = InlineKeyboardMarkup(
    [
        [InlineKeyboardButton(f"Choice {n}", callback_data=n) for n in row]
        for row in ("12", "34", "56")
    ]
)


async def start(update: Any, _: Any) -> None:
    await update.message.reply_text("Choose one", reply_markup=KEYBOARD)


async def tap(update: Any, _: Any) -> None:
    await update.callback_query.answer()
    await update.callback_query.edit_message_text(f"Tap {update.update_id}", reply_markup=KEYBOARD)


if __name__ == "__main__":
    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .concurrent_updates(int(sys.argv[1]))
        .build()
    )
    application.add_handlers([CommandHandler("start", start), CallbackQueryHandler(tap)])
    application.run_polling()
