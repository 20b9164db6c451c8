"""Everything that `whichone serve` runs, started and stopped together."""

import asyncio
import logging
import signal
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from functools import partial

from aiohttp import web

from bot import metrics
from bot.app.dashboard import add_dashboard, open_dashboard
from bot.app.messaging import serve_telegram, webhook_of
from bot.app.settings import Settings
from bot.app.startup import open_shop, open_store
from bot.channels.web.routes import application
from bot.delivery.tasks import until_one_ends
from bot.errors import SetupError
from bot.requests.upkeep import keep_up
from bot.shop.source import Source
from bot.shop.watcher import Watcher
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
            shop, vault, gate, identity = await open_shop(settings, vaults, source, progress)
        await stack.enter_async_context(shop.preparing())
        routes, webhook = application(shop, vault, settings.web), webhook_of(settings)
        dashboard = add_dashboard(routes, settings, shop, vault)
        if webhook:
            webhook.mount(routes)
        if settings.whichone_metrics_port is not None:
            metrics.CATALOG_AGE.set_function(lambda: time.time() - shop.published)
            metrics.PRODUCTS.set_function(lambda: shop.products)
            exposed = metrics.exposed(
                settings.whichone_metrics_host, settings.whichone_metrics_port
            )
            log.info("Metrics are on port %s.", stack.enter_context(exposed))
        address = await stack.enter_async_context(_listening(routes, host, port))
        services = [_stop_signal(), Watcher(shop, gate, settings.whichone_reload_seconds).run()]
        if identity:
            services.append(identity.keep_recorded(vault, shop))
        if not dashboard.alerts_owners:
            services.append(keep_up(vault))
        await open_dashboard(dashboard, address)
        what = f"{shop.products:,} products" if shop.is_open else "a closed shop"
        log.info("Serving %s at %s", what, address)
        if settings.telegram_bot_token:
            record = None
            if identity and identity.is_new_bot:  # open_shop has recorded any other.
                record = partial(identity.record, vault, shop)
            services.append(
                serve_telegram(
                    settings,
                    shop,
                    vault,
                    webhook,
                    take_over=take_over,
                    signed_in=record,
                    links=dashboard.messengers,
                )
            )
        else:
            log.info("Telegram is off. Set TELEGRAM_BOT_TOKEN to a token from @BotFather.")
        await until_one_ends(*services)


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
