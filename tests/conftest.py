"""Tests reach nothing but loopback, and none of the developer's own settings or data."""

import gc
import ipaddress
import os
import sys

import pytest

from bot.collector import collect_rarely

NOWHERE = "http://127.0.0.1:9"


def _is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in (None, "localhost")


def _keep_to_loopback(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_loopback(host.decode() if isinstance(host, bytes) else host):
        raise PermissionError(f"Tests may reach only loopback, not {host}.")


sys.addaudithook(_keep_to_loopback)

for _name in list(os.environ):
    if _name.upper().startswith(("TELEGRAM_", "WHICHONE_", "REDIS_")) or "PROXY" in _name.upper():
        del os.environ[_name]
# The hook does not follow into child processes; a proxy that is not there does.
os.environ.update(
    HTTP_PROXY=NOWHERE,
    HTTPS_PROXY=NOWHERE,
    NO_PROXY="127.0.0.1,localhost",
    TELEGRAM_API_URL=NOWHERE,
)
# Idle BLAS threads spin as each process starts, on cores that other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
collect_rarely()


def pytest_configure(config):
    config.addinivalue_line("markers", "forks: serves in a fork; see tests/bot/forks.py")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Tests with forks or a browser go first, so that one worker alone starts what they share.

    They are also the longest, and one that came last would leave the other workers idle.
    """
    items.sort(key=lambda t: not (t.get_closest_marker("forks") or "browser" in t.fixturenames))


def pytest_collection_finish():
    """What is imported by now lives to the end, so the collector need not walk it again."""
    gc.freeze()


def pytest_runtest_logfinish():
    """Nor need it walk what has outlived a test, which is mostly vocabularies and shared shops."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder that is also the user's home."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("WHICHONE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path
