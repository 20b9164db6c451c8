"""Settings from the environment or a `.env` file in the working folder."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.app import setting_types as types
from bot.channels.web.options import WebOptions
from bot.channels.whatsapp.options import WhatsAppOptions
from bot.errors import SetupError
from bot.model.options import DAILY_CALLS, ModelOptions
from bot.owner.owners import Owner
from bot.store.redis_url import RedisUrl

_Folder = Annotated[Path, AfterValidator(Path.expanduser)]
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

    telegram_bot_token: types.BotToken | None = None
    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    whatsapp_phone_number_id: types.PhoneNumberId | None = None
    whatsapp_app_secret: types.ApiKey | None = None
    whatsapp_verify_token: SecretStr | None = None
    whatsapp_token: types.ApiKey | None = None
    whatsapp_api_url: types.GraphRoot = HttpUrl("https://graph.facebook.com")
    redis_url: types.RedisAddress | None = None
    whichone_webhook_url: HttpUrl | None = None
    whichone_public_url: types.PublicUrl | None = None
    whichone_owners: types.CommaSeparated[types.UserId] = ()
    whichone_shop: types.ShopName | None = None
    whichone_secret_key: types.SecretKey | None = None
    whichone_old_secret_key: SecretStr | None = None
    whichone_data_dir: _Folder = Field(default_factory=lambda: user_data_path("whichone"))
    whichone_reload_seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    whichone_telegram_seconds: float = Field(default=10, gt=0, le=60)
    whichone_whatsapp_seconds: float = Field(default=10, gt=0, le=60)
    whichone_log_level: Annotated[Literal["debug", "info", "warning"], _ANY_CASE] = "info"
    whichone_log_format: Annotated[Literal["text", "json"], _ANY_CASE] = "text"
    whichone_metrics_host: str = "127.0.0.1"
    whichone_metrics_port: int | None = Field(default=None, ge=0, le=65535)
    whichone_web_origins: types.CommaSeparated[types.WebOrigin] = ()
    whichone_web_color: types.Color | None = None
    whichone_trusted_proxies: types.CommaSeparated[types.Proxy] = ()
    whichone_model: str = ""
    whichone_speech_model: str = ""
    whichone_model_url: types.ApiBase | None = Field(default=None, validate_default=True)
    whichone_model_key: types.ApiKey | None = None
    whichone_model_daily_calls: int = Field(default=DAILY_CALLS, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in given.items() if not str(value).isspace()}

    @field_validator("whichone_webhook_url")
    @classmethod
    def _has_a_bot(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        if url and not info.data.get("telegram_bot_token"):
            raise ValueError("a webhook needs TELEGRAM_BOT_TOKEN too.")
        return url

    @field_validator("whatsapp_token")
    @classmethod
    def _has_the_rest(cls, token: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        rest = "whatsapp_phone_number_id", "whatsapp_app_secret", "whatsapp_verify_token"
        if token and (missing := [name.upper() for name in rest if not info.data.get(name)]):
            raise ValueError(f"WhatsApp needs {', '.join(missing)} too. See docs/whatsapp.md.")
        return token

    @field_validator("whichone_model_url")
    @classmethod
    def _goes_with_a_model(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        named = info.data.get("whichone_model") or info.data.get("whichone_speech_model")
        if named and not url:
            raise ValueError("a model needs its API's base, such as http://127.0.0.1:11434/v1")
        if url and not named:
            raise ValueError("name the model too, in WHICHONE_MODEL or WHICHONE_SPEECH_MODEL.")
        return url

    @property
    def model(self) -> ModelOptions | None:
        if self.whichone_model_url is None:
            return None
        return ModelOptions(
            str(self.whichone_model_url).rstrip("/"),
            self.whichone_model,
            self.whichone_speech_model,
            self.whichone_model_key.get_secret_value() if self.whichone_model_key else "",
            self.whichone_model_daily_calls,
        )

    @property
    def public_url(self) -> str | None:
        return str(self.whichone_public_url).rstrip("/") if self.whichone_public_url else None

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
    def whatsapp(self) -> WhatsAppOptions | None:
        token, secret = self.whatsapp_token, self.whatsapp_app_secret
        number_id, verify_token = self.whatsapp_phone_number_id, self.whatsapp_verify_token
        if not (token and secret and number_id and verify_token):
            return None
        secrets = (each.get_secret_value() for each in (token, secret, verify_token))
        root = str(self.whatsapp_api_url).rstrip("/")
        return WhatsAppOptions(root, number_id, self.whichone_whatsapp_seconds, *secrets)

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
            model=self.model and replace(self.model, speech=""),
        )

    @property
    def secrets(self) -> list[str]:
        """Every text that must not be logged."""
        found = [self.token.partition(":")[2]] if self.token else []
        keys = self.whichone_secret_key, self.whichone_old_secret_key, self.whichone_model_key
        keys_at_meta = self.whatsapp_token, self.whatsapp_app_secret
        found += [key.get_secret_value() for key in (*keys, *keys_at_meta) if key]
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
