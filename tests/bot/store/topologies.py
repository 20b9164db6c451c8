"""Redis as it is run in earnest: a Cluster and a group under Sentinel, with passwords and TLS."""

import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import redis

from tests.bot.processes import PATIENCE, RedisServer, free_port

PASSWORD, QUOTED_PASSWORD, SENTINEL_PASSWORD = "p@ss/word", "p%40ss%2Fword", "watchword"
SLOTS = 16384


@dataclass
class Topology:
    url: str
    masters: list
    replicas: list = field(default_factory=list)
    sentinels: list = field(default_factory=list)

    def emptied(self):
        for master in self.masters:
            command(master, "FLUSHALL")
        return self.url


def command(server, *words, password=PASSWORD):
    with server.client(password=password, decode_responses=True) as client:
        return client.execute_command(*words)


def ask(watcher, *words):
    return command(watcher, *words, password=SENTINEL_PASSWORD)


def is_in_step(replica):
    return command(replica, "INFO", "replication").get("master_link_status") == "up"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while True:
        # Sentinel closes every client's connection to a server whose role it changes.
        with suppress(redis.ConnectionError):
            if condition():
                return
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Servers:
    """With `tls`, they talk to the bot and to each other by TLS alone; tests use the plain port."""

    def __init__(self, stack, folder, tls):
        self.stack, self.folder, self.tls = stack, folder, tls
        self.scheme, self.options = "redis", ""
        if tls:
            request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 1"
            names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
            words = f"openssl {request} {names}".split()
            subprocess.run(words, cwd=folder, check=True, capture_output=True)
            self.scheme, self.options = "rediss", f"ssl_ca_certs={folder}/cert.pem"

    def start(self, *config, sentinel=False):
        port, folder = free_port(), self.folder
        if self.tls:
            config += (f"tls-port {port}", f"tls-key-file {folder}/key.pem", "tls-auth-clients no")
            config += (f"tls-cert-file {folder}/cert.pem", f"tls-ca-cert-file {folder}/cert.pem")
            config += ("tls-replication yes", "tls-cluster yes")
        config += (f"requirepass {SENTINEL_PASSWORD if sentinel else PASSWORD}",)
        if not sentinel:
            config += (f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0")
        server = self.stack.enter_context(RedisServer(folder, *config, sentinel=sentinel))
        server.public_port = port if self.tls else server.port
        return server

    def url(self, kind, servers, path):
        hosts = ",".join(f"127.0.0.1:{server.public_port}" for server in servers)
        return f"{self.scheme}{kind}://:{QUOTED_PASSWORD}@{hosts}{path}?{self.options}"


def single(stack, folder, tls):
    servers = Servers(stack, folder, tls)
    server = servers.start()
    return Topology(servers.url("", [server], "/1"), [server])


def cluster(stack, folder, tls):
    servers, buses = Servers(stack, folder, tls), [free_port() for _ in range(3)]
    nodes = [servers.start("cluster-enabled yes", f"cluster-port {bus}") for bus in buses]
    for number, node in enumerate(nodes):
        first, end = (SLOTS * n // len(nodes) for n in (number, number + 1))
        command(node, "CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        command(node, "CLUSTER", "MEET", "127.0.0.1", nodes[0].public_port, buses[0])
    eventually(lambda: all("cluster_state:ok" in command(n, "CLUSTER", "INFO") for n in nodes))
    return Topology(servers.url("+cluster", nodes, ""), nodes)


def replicated_cluster(stack, folder):
    """One master with every slot, and its replica."""
    servers, buses = Servers(stack, folder, tls=False), [free_port() for _ in range(2)]
    master, replica = (servers.start("cluster-enabled yes", f"cluster-port {b}") for b in buses)
    command(master, "CLUSTER", "ADDSLOTSRANGE", 0, SLOTS - 1)
    command(replica, "CLUSTER", "MEET", "127.0.0.1", master.port, buses[0])
    name = command(master, "CLUSTER", "MYID")
    eventually(lambda: name in command(replica, "CLUSTER", "NODES"))
    command(replica, "CLUSTER", "REPLICATE", name)
    eventually(lambda: is_in_step(replica) and "slave" in command(master, "CLUSTER", "NODES"))
    eventually(lambda: "cluster_state:ok" in command(master, "CLUSTER", "INFO"))
    return Topology(servers.url("+cluster", [master, replica], ""), [master], [replica])


def sentinel(stack, folder, tls, down_after=PATIENCE, replicas=1):
    """With a short `down_after`, in seconds, a master that is only slow may be replaced too."""
    servers = Servers(stack, folder, tls)
    master = servers.start()
    address = f"127.0.0.1 {master.public_port}"
    copies = [servers.start(f"replicaof {address}") for _ in range(replicas)]
    eventually(lambda: all(map(is_in_step, copies)))
    rules = [f"monitor shop {address} 2", f"auth-pass shop {PASSWORD}"]
    rules += [f"down-after-milliseconds shop {down_after * 1000:.0f}", "failover-timeout shop 3000"]
    watchers = [servers.start(*(f"sentinel {r}" for r in rules), sentinel=True) for _ in range(3)]

    def knows_everyone(watcher):
        state = ask(watcher, "INFO", "sentinel")["master0"]
        return (state["slaves"], state["sentinels"]) == (replicas, 3)

    eventually(lambda: all(map(knows_everyone, watchers)))
    url = servers.url("+sentinel", watchers, "/shop/1") + f"&sentinel_password={SENTINEL_PASSWORD}"
    return Topology(url, [master], copies, watchers)


BY_NAME = {
    "cluster": partial(cluster, tls=False),
    "cluster-tls": partial(cluster, tls=True),
    "sentinel-tls": partial(sentinel, tls=True),
    "single-tls": partial(single, tls=True),
}
