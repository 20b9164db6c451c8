"""Settings from the environment or a `.env` file in the working folder."""

import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.app.setting_types import Color, Networks, Origins
from bot.channels.telegram.errors import TOKEN_FIX
from bot.channels.web.options import WebOptions
from bot.errors import SetupError
from bot.owner.owners import Owner
from bot.store.redis_url import RedisUrl

SHORTEST_SECRET_KEY = 16
_ANY_CASE = BeforeValidator(str.lower)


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
    whichone_webhook_url: HttpUrl | None = None
    whichone_owners: Annotated[tuple[str, ...], NoDecode] = ()
    whichone_shop: str | None = None
    whichone_secret_key: SecretStr | None = None
    whichone_old_secret_key: SecretStr | None = None
    whichone_data_dir: Path = Field(default_factory=lambda: user_data_path("whichone"))
    whichone_reload_seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    whichone_telegram_seconds: float = Field(default=10, gt=0, le=60)
    whichone_log_level: Annotated[Literal["debug", "info", "warning"], _ANY_CASE] = "info"
    whichone_log_format: Annotated[Literal["text", "json"], _ANY_CASE] = "text"
    whichone_metrics_host: str = "127.0.0.1"
    whichone_metrics_port: int | None = Field(default=None, ge=0, le=65535)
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
        try:
            if url:
                RedisUrl.parse(url.get_secret_value())
        except ValueError:  # Its text would quote part of the password.
            raise ValueError(
                "write it as redis://:password@host:6379/0, redis+sentinel://host,host/group or "
                "redis+cluster://host,host, with any of / ? # [ ] in the password percent-encoded."
            ) from None
        return url

    @field_validator("whichone_secret_key")
    @classmethod
    def _is_long(cls, key: SecretStr | None) -> SecretStr | None:
        if key and len(key.get_secret_value()) < SHORTEST_SECRET_KEY:
            raise ValueError(f"use at least {SHORTEST_SECRET_KEY} random characters, or unset it.")
        return key

    @field_validator("whichone_webhook_url")
    @classmethod
    def _has_a_bot(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        if url and not info.data.get("telegram_bot_token"):
            raise ValueError("a webhook needs TELEGRAM_BOT_TOKEN too.")
        return url

    @field_validator("whichone_owners", mode="before")
    @classmethod
    def _are_user_ids(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        entries = given.replace(",", " ").split()
        for entry in entries:
            if not re.fullmatch(r"[1-9][0-9]{0,15}", entry):
                raise ValueError(
                    f"{entry!r} is not a Telegram user id. Send the bot /id to learn yours, and "
                    "put commas between several."
                )
        return tuple(dict.fromkeys(entries))

    @field_validator("whichone_shop")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name and not (len(name) <= 64 and name.isprintable() and ":" not in name):
            raise ValueError("use a name of up to 64 characters with no colon, or unset it.")
        return name

    @field_validator("whichone_data_dir")
    @classmethod
    def _expands_home(cls, folder: Path) -> Path:
        return folder.expanduser()

    @property
    def token(self) -> str:
        return self.telegram_bot_token.get_secret_value() if self.telegram_bot_token else ""

    @property
    def bot_id(self) -> str | None:
        """The part of the token that outlives its being issued again."""
        return self.token.partition(":")[0] or None

    @property
    def telegram(self) -> tuple[str, str, float]:
        """The token, the Bot API's address, and the time allowed for a call."""
        return self.token, str(self.telegram_api_url).rstrip("/"), self.whichone_telegram_seconds

    @property
    def owners(self) -> list[Owner]:
        return [Owner("telegram", user) for user in self.whichone_owners]

    @property
    def web(self) -> WebOptions:
        return WebOptions(
            self.whichone_web_origins,
            self.whichone_trusted_proxies,
            self.whichone_web_color,
            takes_requests=bool(self.whichone_owners and self.telegram_bot_token),
        )

    @property
    def secrets(self) -> list[str]:
        """Every text that must not be logged."""
        found = [self.token.partition(":")[2]] if self.token else []
        keys = self.whichone_secret_key, self.whichone_old_secret_key
        found += [key.get_secret_value() for key in keys if key]
        if self.whichone_webhook_url and self.whichone_webhook_url.password:
            found.append(self.whichone_webhook_url.password)
        if self.redis_url:
            found += RedisUrl.parse(self.redis_url.get_secret_value()).passwords
        return found


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SetupError("The .env file cannot be read. Save it as UTF-8 text.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise SetupError(f"{str(fault['loc'][0]).upper()}: {reason}") from None
