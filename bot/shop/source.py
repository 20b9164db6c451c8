"""Where a catalog comes from: a product file or a .toml, on disk or at an address."""

import asyncio
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from yarl import URL

from bot.shop.addresses import file_address, web_address
from bot.shop.snapshot import DEMO_NAME, Location, OwnerChoices, Snapshot, settings_text_of
from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings, parse_settings

DEMO = Path(__file__).parents[1] / "demo" / "catalog.toml"


@dataclass(frozen=True)
class Source:
    location: Location

    @classmethod
    def named(cls, catalog: str | None) -> Self:
        """Locates a command's CATALOG argument. Left out, it is the demo."""
        return cls(DEMO if catalog is None else _locate(catalog, Path()))

    @property
    def is_demo(self) -> bool:
        return self.location == DEMO

    @property
    def name(self) -> str:
        return DEMO_NAME if self.is_demo else location_hash(self.location)

    async def fetch(self, choices: OwnerChoices | None = None, *, follow: bool = True) -> Snapshot:
        """Reads what the choices stand for. Without `follow`, an upload's stored copy will do."""
        choices = choices or OwnerChoices()
        upload, settings, text = choices.upload, None, b""
        # The demo's settings describe its cars, and would fit no shop's own file.
        if self.location.suffix.lower() == ".toml" and not (upload and self.is_demo):
            text, name = await _read(self.location)
            if not (settings := parse_settings(settings_text_of(text, name))).source:
                raise CatalogError(
                    f'{name} names no product file. Add a line: source = "products.csv"'
                )
        if choices.toml is not None:
            # What comes from a chat must never name a file or an address for us to read.
            own = {key: getattr(settings, key, None) for key in ("source", "messages")}
            settings = parse_settings(choices.toml).model_copy(update=own)
        location, wording = self.places(settings)
        if wording and not wording.is_dir():
            raise CatalogError(f"There is no folder {wording}, which `messages` names.")
        data, name = (upload.data, upload.name) if upload else await _read(location)
        location = self.location if upload else location
        if address := upload.address if upload else "":
            location = file_address(URL(address), every_sheet=bool(settings and settings.sheet))
            # The stored copy of a Google Sheet may lack the tab that the settings name.
            if follow or location != file_address(URL(address)):
                data, _ = await _read(location, guarded=True)
        chosen = choices.named
        said = json.dumps(chosen, sort_keys=True).encode()
        authored = _digest(text, said, *map(_read_file, wording_files(wording)))
        digest = await asyncio.to_thread(_digest, authored, data)
        return Snapshot(
            data, name, settings, self.name, location, wording, *chosen, digest, authored, address
        )

    def places(self, settings: CatalogSettings | None) -> tuple[Location, Path | None]:
        """Locates the product file, and the folder of the owner's own messages if there is one."""
        said = settings or CatalogSettings()
        location = _locate(said.source, self.location) if said.source else self.location
        if isinstance(location, URL):
            location = file_address(location, every_sheet=bool(said.sheet))
        folder = _locate(said.messages, self.location) if said.messages else None
        if isinstance(folder, URL):
            raise CatalogError(
                "`messages` works only with a catalog.toml and a folder on this disk."
            )
        return location, folder


def location_hash(location: Location) -> str:
    whole = location.resolve() if isinstance(location, Path) else location
    return hashlib.sha256(ascii(str(whole)).encode()).hexdigest()[:16]


def wording_files(folder: Path | None) -> list[Path]:
    return sorted([*folder.glob("*/*.ftl"), *folder.glob("*/*.toml")]) if folder else []


def _locate(text: str, base: Location) -> Location:
    """Resolves what a .toml names. One from the network can never name a file on this disk."""
    if isinstance(base, Path) and "://" not in text:
        return base.parent / Path(text).expanduser()
    return web_address(text, base if isinstance(base, URL) else None)


async def _read(location: Location, *, guarded: bool = False) -> tuple[bytes, str]:
    if isinstance(location, URL):
        from bot.shop.download import download

        return await download(location, guarded=guarded)
    return await asyncio.to_thread(_read_file, location), location.name


def _read_file(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            data = file.read() if path.is_file() else file.read(limits.MOST_BYTES + 1)
    except FileNotFoundError:
        raise CatalogError(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise CatalogError(f"{path} cannot be read: {error.strerror}.") from None
    limits.check_size(len(data))
    return data


def _digest(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).digest()
