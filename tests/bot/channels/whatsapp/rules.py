"""What the Cloud API takes as a message, from its documentation. Lengths are in UTF-16 units."""

import re

_STYLED = re.compile(r"(?<![^\W_])([*_~`])\S(?:[^\n]*?\S)?\1(?![^\W_])")


class MetaRefusal(Exception):
    def __init__(self, code, status=400, subcode=0):
        super().__init__(code)
        self.code, self.status, self.subcode = code, status, subcode


def styled_parts(text):
    """The stretches that the app would show in bold, italics and so on."""
    return [found[0] for found in _STYLED.finditer(text)]


def check_message(sent):
    kind = sent["type"]
    known = {"messaging_product", "recipient_type", "biz_opaque_callback_data", "to", "recipient"}
    _has(sent, {"messaging_product", "type", kind}, known)
    assert sent["messaging_product"] == "whatsapp"
    assert sent.get("recipient_type", "individual") == "individual"
    assert re.fullmatch(r"\d+", sent["to"]) if "to" in sent else "." in sent["recipient"]
    _text(sent.get("biz_opaque_callback_data", "-"), 512)
    if kind == "text":
        _has(sent["text"], {"body"}, {"preview_url"})
        return _text(sent["text"]["body"], 4096)
    assert kind == "interactive"
    content = sent["interactive"]
    _has(content, {"type", "body", "action"}, {"header", "footer"})
    _text(content.get("footer", {"text": "-"})["text"], 60)
    return {"button": _check_buttons, "list": _check_list}[content["type"]](content)


def _check_buttons(content):
    _text(content["body"]["text"], 1024)
    _has(content["action"], {"buttons"})
    buttons = content["action"]["buttons"]
    assert 1 <= len(buttons) <= 3
    for button in buttons:
        assert button == {"type": "reply", "reply": button["reply"]}
        _has(button["reply"], {"id", "title"})
        _text(button["reply"]["id"], 256)
        _label(button["reply"]["title"], 20)
    for field in ("id", "title"):
        assert len({button["reply"][field] for button in buttons}) == len(buttons)
    if header := content.get("header"):
        assert header == {"type": "image", "image": {"link": header["image"]["link"]}}
        assert re.fullmatch(r"https?://[^\s/]+\.[^\s/]+(/\S*)?", header["image"]["link"])


def _check_list(content):
    _text(content["body"]["text"], 4096)
    assert content.get("header", {"type": "text"})["type"] == "text"
    _has(content["action"], {"button", "sections"})
    _label(content["action"]["button"], 20)
    [section] = content["action"]["sections"]  # Several would need a title each.
    rows = section["rows"]
    assert 1 <= len(rows) <= 10 and len({row["id"] for row in rows}) == len(rows)
    for row in rows:
        _has(row, {"id", "title"}, {"description"})
        _text(row["id"], 200)
        _label(row["title"], 24)
        _label(row.get("description", "-"), 72)


def _has(value, needed, allowed=()):
    assert needed <= value.keys() <= {*needed, *allowed}, value


def _text(text, longest):
    assert text.strip() and len(text.encode("utf-16-le")) <= 2 * longest, text


def _label(text, longest):
    _text(text, longest)
    assert "\n" not in text and not styled_parts(text), text
