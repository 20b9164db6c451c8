import json
import logging
import sys
from pathlib import Path

import pytest

from bot.app.logs import RedactingFormatter
from bot.app.settings import Settings, read_settings
from bot.errors import SetupError

EXAMPLE = Path(__file__).parents[3] / ".env.example"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TELEGRAM_API_URL", "hunter2"),
        ("REDIS_URL", "hunter2:6379"),
        ("REDIS_URL", "redis://:hunter2/x@host"),
        ("REDIS_URL", "redis://:hunter2@one,two"),
        ("REDIS_URL", "redis+sentinel://:hunter2@one,two"),
        ("REDIS_URL", "redis+cluster://:hunter2@one,two/1"),
        ("WHICHONE_WEBHOOK_URL", "hunter2"),
        ("WHICHONE_WEBHOOK_URL", "https://shop.example/hunter2"),
        ("WHICHONE_LOG_LEVEL", "hunter2"),
        ("WHICHONE_SECRET_KEY", "hunter2"),
        ("WHICHONE_RELOAD_SECONDS", "0"),
        ("WHICHONE_SHOP", "hunter2:web"),
    ],
)
def test_a_wrong_setting_is_one_line_that_names_it_and_hides_it(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=f"^{name}: [^\n]+$") as raised:
        read_settings()
    assert "hunter2" not in str(raised.value)


def test_the_example_file_changes_nothing(home):
    defaults = read_settings()
    (home / ".env").write_bytes(EXAMPLE.read_bytes())
    assert read_settings() == defaults


def test_a_blank_setting_is_unset(monkeypatch):
    defaults = read_settings()
    for name in ("TELEGRAM_BOT_TOKEN", "REDIS_URL", "WHICHONE_SECRET_KEY", "WHICHONE_SHOP"):
        monkeypatch.setenv(name, "  ")
    assert read_settings() == defaults


def test_a_file_saved_by_notepad_is_read(home):
    (home / ".env").write_bytes(b'\xef\xbb\xbfTELEGRAM_BOT_TOKEN = "12:ab-c" \r\n')
    assert read_settings().telegram_bot_token.get_secret_value() == "12:ab-c"


def test_no_secret_reaches_the_log_even_in_a_traceback():
    settings = Settings(
        telegram_bot_token="12:tok-en",
        redis_url="redis://:pass%2Fword@host",
        whichone_secret_key="sixteen letters!",
    )
    error = OSError("/bot12:tok-en/getMe pass/word pass%2Fword sixteen letters!")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    line = RedactingFormatter(settings.secrets, detailed=True).format(record)
    assert line.endswith("OSError: /bot12:[secret]/getMe [secret] [secret] [secret]")


def test_a_json_line_has_fields_and_no_secret_or_exception_text():
    settings = Settings(
        redis_url="rediss+sentinel://:pa%22ss@one,two:1/group?sentinel_password=watch",
        whichone_old_secret_key="the former key",
    )
    error = KeyError("what the shopper typed")
    fields = {"msg": 'pa"ss\nwatch', "count": 3, "key": "the former key"}
    record = logging.makeLogRecord(fields | {"exc_info": (KeyError, error, None)})
    line = RedactingFormatter(settings.secrets, as_json=True).format(record)
    assert "\n" not in line and "typed" not in line
    read = json.loads(line)
    assert (read["message"], read["count"], read["key"]) == ("[secret]\n[secret]", 3, "[secret]")
    assert read["traceback"].endswith("KeyError")


def test_tests_cannot_leave_loopback():
    # Only the event is raised; no socket is opened.
    with pytest.raises(PermissionError):
        sys.audit("socket.connect", None, ("192.0.2.1", 443))
    with pytest.raises(PermissionError):
        sys.audit("socket.getaddrinfo", "shop.example", 443, 0, 0, 0)
