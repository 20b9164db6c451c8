"""HTML templates, in which every value is text and never markup."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.printable import printable

_TEMPLATES = Environment(
    loader=PackageLoader("bot", "."),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: printable(value) if type(value) is str else value,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
# In their own order and letters, which the chat's menus and size depend on.
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False}

template = _TEMPLATES.get_template
