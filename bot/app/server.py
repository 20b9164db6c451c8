"""Everything that `whichone serve` runs, started and stopped together."""

import asyncio
import logging
import signal
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, nullcontext

from aiohttp import web

from bot import metrics
from bot.app.dashboard import add_dashboard, open_dashboard
from bot.app.settings import Settings
from bot.app.startup import OpenShop, open_shop, open_store
from bot.channels.web.routes import application
from bot.delivery.tasks import Service, until_one_ends
from bot.errors import SetupError
from bot.owner.links import LinkMakers
from bot.requests.upkeep import keep_up
from bot.shop.source import Source
from bot.shop.watcher import Watcher
from bot.store.upkeep import keep_checked
from engine.ingest.table.table import Progress

log = logging.getLogger(__name__)


async def run(
    settings: Settings,
    source: Source,
    host: str,
    port: int,
    *,
    take_over: bool = False,
    loading: AbstractContextManager[Progress | None] = nullcontext(),  # noqa: B008
) -> None:
    async with AsyncExitStack() as stack:
        vaults = await stack.enter_async_context(open_store(settings))
        with loading as progress:
            opened = await open_shop(settings, vaults, source, progress)
        shop, vault, gate, identity = opened
        await stack.enter_async_context(shop.preparing())
        routes = application(shop, vault, settings.web)
        dashboard = add_dashboard(routes, settings, shop, vault)
        links = dashboard.messengers
        messengers = _add_messengers(routes, settings, opened, links, take_over=take_over)
        if settings.whichone_metrics_port is not None:
            metrics.CATALOG_AGE.set_function(lambda: time.time() - shop.published)
            metrics.PRODUCTS.set_function(lambda: shop.products)
            exposed = metrics.exposed(
                settings.whichone_metrics_host, settings.whichone_metrics_port
            )
            log.info("Metrics are on port %s.", stack.enter_context(exposed))
        address = await stack.enter_async_context(_listening(routes, host, port))
        services = [_stop_signal(), Watcher(shop, gate, settings.whichone_reload_seconds).run()]
        services.append(keep_checked(vault))
        if identity:
            services.append(identity.keep_recorded(vault, shop))
        if not dashboard.alerts_owners:
            services.append(keep_up(vault))
        await open_dashboard(dashboard, address)
        what = f"{shop.products:,} products" if shop.is_open else "a closed shop"
        log.info("Serving %s at %s", what, address)
        if not settings.token:
            log.info("Telegram is off. Set TELEGRAM_BOT_TOKEN to a token from @BotFather.")
        await until_one_ends(*services, *(serve() for serve in messengers))


def _add_messengers(
    routes: web.Application,
    settings: Settings,
    opened: OpenShop,
    links: LinkMakers,
    *,
    take_over: bool,
) -> list[Service]:
    """Adds the routes of those that are set up, and imports no other."""
    services = []
    if settings.token:
        from bot.app.telegram import add_telegram

        services.append(add_telegram(routes, settings, opened, links, take_over=take_over))
    if settings.whatsapp:
        from bot.app.whatsapp import add_whatsapp

        services.append(add_whatsapp(routes, settings, opened.shop, opened.vault, links))
    return services


def _stop_signal() -> Coroutine[None, None, object]:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    return stop.wait()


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
