"""Where a request comes from, as far as the limits have to know."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple

Network = IPv4Network | IPv6Network
THIS_COMPUTER: tuple[Network, ...] = (ip_network("127.0.0.0/8"), ip_network("::1"))


class Visitor(NamedTuple):
    #: An IPv4 address, or an IPv6 /64, which is what one home gets.
    address: str
    #: The IPv6 /48 around it, which one person can also have to themselves.
    block: str = ""
    is_loopback: bool = False

    @property
    def network(self) -> str:
        """The most that one person can be assumed to have."""
        return self.block or self.address


class Proxies(NamedTuple):
    """The proxies whose `X-Forwarded-For` is believed."""

    named: tuple[Network, ...] = ()
    on_this_computer: bool = False

    def visitor(self, peer: str, forwarded: Sequence[str] = ()) -> Visitor:
        """Return who is behind a connection from `peer`, given its `X-Forwarded-For` headers."""
        return _visitor(self, peer, ",".join(forwarded)[-200:])


@lru_cache(4096)
def _visitor(proxies: Proxies, peer: str, forwarded: str) -> Visitor:
    address, hops = _parsed(peer), forwarded.split(",")
    trusted = proxies.named + THIS_COMPUTER * proxies.on_this_computer
    # Each proxy adds the address that it sees to the end. All before that could be anybody's invention.
    while address and hops and any(address in each for each in trusted) and (before := _parsed(hops.pop())):
        address, trusted = before, proxies.named
    if isinstance(address, IPv6Address):
        home, block = (str(IPv6Network((int(address), bits), strict=False)) for bits in (64, 48))
        return Visitor(home, block, address.is_loopback)
    return Visitor(str(address), "", bool(address and address.is_loopback))


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
