"""This module finds the address at which phones can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

#: Adapters of containers, virtual machines and VPNs, which no guest's phone can reach.
_VIRTUAL = re.compile(
    r"^(docker|veth|br-|bridge|virbr|vbox|vmnet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|virtual|vmware|hyper-v|vpn|wireguard|wintun",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|ap\d)|wi-?fi|wireless", re.IGNORECASE)
#: The ranges that home and bar networks use, the likeliest first.
_PRIVATE = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def local_addresses() -> list[str]:
    """This machine's addresses on local networks, the best for phones first."""
    adapters = ifaddr.get_adapters()
    return rank((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Sort addresses, each given with its adapter's name. Public and virtual ones are dropped."""
    ranked = [
        (not _WIRELESS.search(name), place, address)
        for name, address in adapters
        for place, network in enumerate(_PRIVATE)
        if IPv4Address(address) in network and not _VIRTUAL.search(name)
    ]
    return [address for _, _, address in sorted(ranked)]
