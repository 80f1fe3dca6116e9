"""The names by which other devices can reach this computer."""

import ipaddress
import socket
from contextlib import suppress

import ifaddr

# Home routers use the first range. The later ones more often belong to a VPN or a container.
LIKELIEST_FIRST = [
    ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")
]


def is_everywhere(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_unspecified
    return False


def name_to_visit(host: str) -> str:
    """The host name at which a browser on this computer reaches a server listening on `host`."""
    if ":" in host:
        return "[::1]" if is_everywhere(host) else f"[{host}]"
    return "127.0.0.1" if is_everywhere(host) else host


def lan_addresses() -> list[str]:
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    addresses = [ipaddress.IPv4Address(each) for each in found if isinstance(each, str)]
    usable = [each for each in addresses if not each.is_loopback and not each.is_link_local]
    usable.sort(key=lambda each: [each in network for network in LIKELIEST_FIRST].index(True))
    return [str(each) for each in usable]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]
