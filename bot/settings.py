"""Settings from the environment or a `.env` file in the working folder."""

import re
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.channels.web.settings import Color, Networks, Origins, WebSettings
from bot.errors import SetupError
from bot.source import Source

SHORTEST_SECRET_KEY = 16
TOKEN_FIX = "Copy the whole token that @BotFather gave you into TELEGRAM_BOT_TOKEN."


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    redis_url: SecretStr | None = None
    whichone_webhook_url: SecretStr | None = None
    whichone_secret_key: SecretStr | None = None
    whichone_data_dir: Path = Field(default_factory=lambda: user_data_path("whichone"))
    whichone_reload_seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    whichone_web_origins: Origins = ()
    whichone_web_color: Color | None = None
    whichone_trusted_proxies: Networks = ()

    @field_validator("telegram_bot_token")
    @classmethod
    def _looks_like_a_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError(f"this is not a bot token, which looks like 123456:AbC-d. {TOKEN_FIX}")
        return token

    @field_validator("redis_url")
    @classmethod
    def _looks_like_a_redis_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not _is_redis_url(url.get_secret_value()):
            raise ValueError(
                "write it as redis://host:6379/0 or redis://:password@host:6379/0, "
                "with any of / ? # [ ] in the password percent-encoded."
            )
        return url

    @field_validator("whichone_secret_key")
    @classmethod
    def _is_long(cls, key: SecretStr | None) -> SecretStr | None:
        if key and len(key.get_secret_value()) < SHORTEST_SECRET_KEY:
            raise ValueError(f"use at least {SHORTEST_SECRET_KEY} random characters, or unset it.")
        return key

    @field_validator("whichone_webhook_url")
    @classmethod
    def _is_unset(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            raise ValueError("this version gets its messages by polling only. Unset it.")
        return url

    @field_validator("whichone_data_dir")
    @classmethod
    def _expands_home(cls, folder: Path) -> Path:
        return folder.expanduser()

    def shop(self, source: Source) -> str:
        """What sets this shop's stored keys apart from any other's.

        It is the bot's id, which outlives a re-issued token and any change to the catalog. A shop
        with no bot is known by where its catalog is.
        """
        if self.telegram_bot_token is None:
            return source.identity
        return self.telegram_bot_token.get_secret_value().partition(":")[0]

    @property
    def web(self) -> WebSettings:
        return WebSettings(
            self.whichone_web_origins, self.whichone_trusted_proxies, self.whichone_web_color
        )

    @property
    def secrets(self) -> list[str]:
        """Every text that must not be logged."""
        found = []
        if self.telegram_bot_token:
            found.append(self.telegram_bot_token.get_secret_value().partition(":")[2])
        if self.whichone_secret_key:
            found.append(self.whichone_secret_key.get_secret_value())
        if self.redis_url:
            url = urlsplit(self.redis_url.get_secret_value())
            found += parse_qs(url.query).get("password", [])
            if url.password:
                found += [url.password, unquote(url.password)]
        return found


def _is_redis_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        if url.scheme == "unix":
            return bool(url.path)
        return (
            url.scheme in ("redis", "rediss")
            and bool(url.hostname)
            and url.port != 0
            and re.fullmatch(r"/?\d*", url.path) is not None
            and not url.fragment
        )
    except ValueError:  # Its text would quote part of the password.
        return False


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SetupError("The .env file cannot be read. Save it as UTF-8 text.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise SetupError(f"{str(fault['loc'][0]).upper()}: {reason}") from None
