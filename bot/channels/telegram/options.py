"""What the settings know of Telegram, without its library."""

TOKEN_FIX = "Copy the whole token that @BotFather gave you into TELEGRAM_BOT_TOKEN."
