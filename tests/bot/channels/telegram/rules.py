"""What the Bot API refuses, written apart from the code that has to obey it."""

import re

PARAMETERS = {
    "getMe": "",
    "getWebhookInfo": "",
    "setWebhook": "url! max_connections allowed_updates secret_token",
    "deleteWebhook": "drop_pending_updates",
    "getUpdates": "offset limit timeout allowed_updates",
    "setMyCommands": "commands! language_code scope",
    "sendMessage": "chat_id! text! entities link_preview_options reply_markup message_thread_id",
    "editMessageText": "chat_id! message_id! text! entities link_preview_options reply_markup",
    "answerCallbackQuery": "callback_query_id! text",
    "answerInlineQuery": "inline_query_id! results! cache_time is_personal button",
    "getFile": "file_id!",
    "sendChatAction": "chat_id! action!",
    "sendDocument": "chat_id! document! caption",
    "sendPhoto": "chat_id! photo! caption",
}
WEB_ADDRESS = re.compile(r"https?://[^\s/.]+(\.[^\s/.]+)+\.?(/\S*)?")


class Refusal(Exception):
    """A refusal that a bot could not have foreseen."""

    def __init__(self, code, description, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class Fault(Refusal):
    """A refusal that is the bot's own fault. Any of these fails the test."""

    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


def require(condition, description):
    if not condition:
        raise Fault(description)


def check_parameters(method, given):
    require(method in PARAMETERS, f"unknown method {method}")
    names = PARAMETERS[method].split()
    require(set(given) <= {name.rstrip("!") for name in names}, f"unknown among {list(given)}")
    for name in names:
        require(not name.endswith("!") or name[:-1] in given, f"{name[:-1]} is empty")


def check_content(content):
    text = content["text"]
    require(text.strip(), "message text is empty")
    require(len(text) <= 4096, "message is too long")
    require(not re.search("[\ud800-\udfff]", text), "text must be encoded in UTF-8")
    entities = content.get("entities", [])
    require(len(entities) <= 100, "ENTITIES_TOO_LONG")
    for entity in entities:
        known = entity["type"] in ("bold", "italic", "text_mention")
        require(known, "can't parse entities: unsupported type")
        require(("user" in entity) == (entity["type"] == "text_mention"), "user not found")
        covered(text, entity)
    if picture := content.get("link_preview_options", {}).get("url"):
        require(WEB_ADDRESS.fullmatch(picture), "WEBPAGE_URL_INVALID")
    rows = content.get("reply_markup", {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for row in rows:
        require(1 <= len(row) <= 8, "a row must have 1 to 8 buttons")
        for button in row:
            _check_button(button)


def covered(text, entity):
    start, length = 2 * entity["offset"], 2 * entity["length"]
    units = text.encode("utf-16-le")[start : start + length]
    require(start >= 0 and 0 < length == len(units), "can't parse entities: outside the text")
    try:
        return units.decode("utf-16-le")
    except UnicodeDecodeError:
        raise Fault("can't parse entities: in the middle of a UTF-16 symbol") from None


def _check_button(button):
    require(button["text"].strip(), "BUTTON_TEXT_INVALID")
    require(("url" in button) != ("callback_data" in button), "text buttons are unallowed")
    if "url" in button:
        require(WEB_ADDRESS.fullmatch(button["url"]), "BUTTON_URL_INVALID")
    else:
        require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")


def check_results(results, button):
    require(len(results) <= 50, "RESULTS_TOO_MUCH")
    require(len({result["id"] for result in results}) == len(results), "RESULT_ID_DUPLICATE")
    require(button["text"].strip(), "BUTTON_TEXT_INVALID")
    require(
        re.fullmatch(r"[\w-]{1,64}", button["start_parameter"], re.ASCII), "START_PARAM_INVALID"
    )
    known = {"type", "id", "title", "description", "thumbnail_url", "reply_markup"}
    for result in results:
        content = dict(result["input_message_content"])
        require(set(result) <= {*known, "input_message_content"}, "unknown field in a result")
        require(
            set(content) <= {"message_text", "entities", "link_preview_options"}, "unknown field"
        )
        require(result["type"] == "article" and result["title"].strip(), "ARTICLE_TITLE_EMPTY")
        require(1 <= len(result["id"].encode()) <= 64, "RESULT_ID_INVALID")
        thumbnail = result.get("thumbnail_url")
        require(thumbnail is None or WEB_ADDRESS.fullmatch(thumbnail), "WEBDOCUMENT_URL_INVALID")
        markup = result.get("reply_markup", {})
        check_content(content | {"text": content["message_text"], "reply_markup": markup})


def check_webhook(url, max_connections, secret_token):
    require(1 <= max_connections <= 100, "wrong max_connections")
    require(re.fullmatch(r"[\w-]{0,256}", secret_token, re.ASCII), "secret token is invalid")
    if not url.startswith("https://"):
        raise Refusal(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")


def check_menu(commands, language_code):
    require(re.fullmatch("([a-z]{2})?", language_code), "invalid language code specified")
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


def passes_privacy_mode(message, bot):
    """Of what people write in a group, commands and replies to the bot do. A mention does not."""
    first_word = (message.get("text") or message.get("caption") or "").partition(" ")[0]
    called = first_word.partition("@")[2].lower()
    is_command = first_word.startswith("/") and called in ("", bot["username"].lower())
    return is_command or message.get("reply_to_message", {}).get("from") == bot
