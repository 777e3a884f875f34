"""The addresses under which other devices may reach this computer, and it may reach them."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

from game.net.reach import EVERY_INTERFACE, LOOPBACK

#: Names of the adapters that containers, virtual machines and VPNs add, on any of the three systems.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|bridge|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|wintun|vpn|hamachi|bluetooth",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest comes first: a real adapter before a virtual one, and a home network before any other."""
    return list(dict.fromkeys(str(interface.ip) for interface in _interfaces()))


def addresses_of(listening_on: str) -> list[str]:
    """Those that lead to a table which listens on that address, the likeliest first."""
    if listening_on in (EVERY_INTERFACE, "::"):
        return own_addresses() or [LOOPBACK]
    return [listening_on]


def nearest(addresses: Iterable[str]) -> str | None:
    """Of the IPv4 addresses that a computer claims, the one to try.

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
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (own := IPv4Interface((ip.ip, ip.network_prefix))).is_loopback:
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                at_home = ip.ip.startswith("192.168.")
                found.append((own.is_link_local, virtual, not own.ip.is_private, not at_home, own))
    return [entry[-1] for entry in sorted(found)]
