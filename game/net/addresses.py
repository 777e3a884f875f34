"""The addresses under which other devices may reach this computer, and it may reach them."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface

import psutil

from game.net.access import EVERY_INTERFACE

#: Names of the adapters that containers, virtual machines and VPNs add, on any of the three systems.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|bridge|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|wintun|vpn|hamachi|bluetooth",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """Return the addresses of the adapters that are connected.

    The likeliest comes first: a real adapter before a virtual one, and a home network before any other.
    """
    return list(dict.fromkeys(str(interface.ip) for interface in _interfaces()))


def addresses_of(listening_on: str) -> list[str]:
    """Return the addresses that lead to a table which listens there. With no network there may be none."""
    return own_addresses() if listening_on in (EVERY_INTERFACE, "::") else [listening_on]


def nearest(addresses: Iterable[str]) -> str | None:
    """Choose which to try of the IPv4 addresses that a computer claims.

    A stranger's claim must not send the game to the internet or to a service on loopback, so an address
    counts only if it is private or in one of this computer's networks.
    """
    own = _interfaces()

    def distance(address: IPv4Address) -> int:
        return next((place for place, ours in enumerate(own) if address in ours.network), len(own))

    def usable(address: IPv4Address) -> bool:
        special = address.is_loopback or address.is_unspecified or address.is_reserved
        return distance(address) < len(own) or (address.is_private and not (special or address.is_link_local))

    # Two computers with Docker both have 172.17.0.1, which leads each to itself.
    mine = {interface.ip for interface in own}
    claimed = filter(usable, map(IPv4Address, addresses))
    best = min(claimed, key=lambda address: (address in mine, distance(address), address), default=None)
    return None if best is None else str(best)


def _interfaces() -> list[IPv4Interface]:
    try:
        adapters, links = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        return []
    found = []
    for name, addresses in adapters.items():
        for address in addresses if name not in links or links[name].isup else ():
            if address.family == socket.AF_INET:
                own = IPv4Interface((address.address, address.netmask or 32))
                virtual, at_home = bool(_VIRTUAL.search(name)), address.address.startswith("192.168.")
                found.append((own.is_link_local, virtual, not own.ip.is_private, not at_home, own))
    return [own for *_rank, own in sorted(found) if not own.is_loopback]
