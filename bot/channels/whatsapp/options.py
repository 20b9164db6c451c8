"""What the settings say about WhatsApp."""

from dataclasses import dataclass, field

WEBHOOK_PATH = "/whatsapp"


@dataclass(frozen=True)
class WhatsAppOptions:
    api_url: str
    number_id: str
    call_seconds: float
    token: str = field(repr=False)
    app_secret: str = field(repr=False)
    verify_token: str = field(repr=False)
