"""Everything that `whichone serve` runs, started and stopped together."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager

from aiohttp import web

from bot.channels.telegram.service import serve_telegram
from bot.channels.web.routes import application
from bot.errors import SetupError
from bot.reloading.watcher import Watcher
from bot.settings import Settings
from bot.shop import Shop
from bot.store.vault import open_vault

log = logging.getLogger(__name__)


async def run(settings: Settings, shop: Shop, host: str, port: int) -> None:
    async with (
        open_vault(settings, settings.shop(shop.source)) as vault,
        _listening(application(shop, vault, settings.web), host, port) as address,
    ):
        services = [_stop_signal(), Watcher(shop, vault, settings.whichone_reload_seconds).run()]
        log.info("Serving %s products at %s", f"{shop.products:,}", address)
        if token := settings.telegram_bot_token:
            api_url = str(settings.telegram_api_url)
            services.append(serve_telegram(api_url, token.get_secret_value(), shop, vault))
        else:
            log.info("Telegram is off. Set TELEGRAM_BOT_TOKEN to a token from @BotFather.")
        await _until_one_ends(services)


def _stop_signal() -> Coroutine[None, None, object]:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    return stop.wait()


async def _until_one_ends(services: list[Coroutine[None, None, object]]) -> None:
    tasks = [asyncio.create_task(service) for service in services]
    ended, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in running:
        task.cancel()
    await asyncio.wait(tasks)
    for task in ended:
        task.result()


@asynccontextmanager
async def _listening(routes: web.Application, host: str, port: int) -> AsyncIterator[str]:
    runner = web.AppRunner(routes, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {host}, port {port} ({error.strerror}). "
                "Choose another with --port or --host."
            ) from None
        yield f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
