"""The addresses under which other devices may reach this computer."""

import re
from ipaddress import IPv4Address

import ifaddr

#: Names of the adapters that containers, virtual machines and VPNs add, on any of the three systems.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|bridge|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|wintun|vpn|hamachi|bluetooth",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest comes first: a real adapter before a virtual one, and a home network before any other."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback:
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                at_home = ip.ip.startswith("192.168.")
                found.append((address.is_link_local, virtual, not address.is_private, not at_home, ip.ip))
    return list(dict.fromkeys(entry[-1] for entry in sorted(found)))
