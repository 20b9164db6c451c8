"""The parts of Meta's JSON that are used. Any other field is ignored."""

from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field, field_validator

# A business-scoped id, such as BR.1393, or the digits of a phone number.
WhatsAppId = Annotated[str, Field(pattern=r"^[A-Za-z0-9.]{0,140}$")]


def _at(*paths: str) -> Any:
    """Declares text that is found at the first of these dotted paths, or is empty."""
    choices = (AliasPath(*path.split(".")) for path in paths)
    return Field("", validation_alias=AliasChoices(*choices))


class MetaJson(BaseModel, coerce_numbers_to_str=True):
    @field_validator("*")
    @classmethod
    def _storable(cls, value: object) -> object:
        """Replaces half of an emoji, which JSON can spell and UTF-8 cannot."""
        return value.encode(errors="replace").decode() if isinstance(value, str) else value


class MetaError(MetaJson):
    code: int
    error_subcode: int = 0
    message: str = ""


class Profile(MetaJson):
    user_id: str = ""
    wa_id: str = ""
    name: str = _at("profile.name")
    username: str = _at("profile.username")


class Arrival(MetaJson):
    """A shopper's message."""

    id: str
    type: str
    timestamp: int = 0
    sender: WhatsAppId = _at("from")
    from_user_id: WhatsAppId = ""
    group_id: str = ""
    text: str = _at("text.body", "image.caption", "video.caption", "document.caption")
    action: str = _at("interactive.button_reply.id", "interactive.list_reply.id", "button.payload")
    audio_id: str = _at("audio.id")
    audio_type: str = _at("audio.mime_type")


class Status(MetaJson):
    """What became of one of our messages."""

    id: str
    status: str
    reference: str = _at("biz_opaque_callback_data")
    errors: list[MetaError] = Field(default_factory=list)


class ChangeValue(MetaJson):
    """The items stay raw, so that one which cannot be read costs only itself."""

    number_id: str = _at("metadata.phone_number_id")
    contacts: list[object] = Field(default_factory=list)
    messages: list[object] = Field(default_factory=list)
    statuses: list[object] = Field(default_factory=list)


class EntryChange(MetaJson):
    field: str = "messages"
    value: object = None


class BatchEntry(MetaJson):
    changes: list[EntryChange] = Field(default_factory=list)


class WebhookBatch(MetaJson):
    entry: list[BatchEntry] = Field(default_factory=list)


class Media(MetaJson):
    url: str


class HealthError(MetaJson):
    error_description: str = ""
    possible_solution: str = ""


class HealthEntity(MetaJson):
    entity_type: str = ""
    id: str = ""
    errors: list[HealthError] = Field(default_factory=list)
    can_send_message: str = ""


class SubscribedApp(MetaJson):
    id: str = _at("whatsapp_business_api_data.id")


class SubscribedApps(MetaJson):
    data: list[SubscribedApp] = Field(default_factory=list)


class OwnNumber(MetaJson):
    display_phone_number: str = ""
    verified_name: str = ""
    webhook: str = _at(
        "webhook_configuration.phone_number",
        "webhook_configuration.whatsapp_business_account",
        "webhook_configuration.application",
    )
    health: list[HealthEntity] = Field([], validation_alias=AliasPath("health_status", "entities"))

    @property
    def digits(self) -> str:
        return "".join(filter(str.isdecimal, self.display_phone_number))
