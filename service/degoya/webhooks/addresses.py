"""Where a webhook may point: anyone can be a Keeper, so not into the operator's own network."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from yarl import URL

from degoya.game.phrase import Phrase, Refusal
from degoya.settings import Networks

_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Some versions of Python call these global. The last is Azure's channel to the host machine.
_NOT_PUBLIC = [IPv4Network(n) for n in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")]


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        special = address.is_multicast or any(address in each for each in _NOT_PUBLIC)
        return address.is_global and not special
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    return address in _UNICAST and address.is_global and not address.sixtofour


def may_connect(host: str, allowed: Networks) -> bool:
    """`host` is a numeric address. Anything else would be looked up again, so it is refused."""
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return _is_public(address) or any(address in network for network in allowed)


def _evident_addresses(host: str) -> list[str]:
    """What a host stands for, where that needs no look-up."""
    name = host.rstrip(".")
    if ":" in name:
        return [name]
    if name.rpartition(".")[2] == "localhost":
        return ["127.0.0.1", "::1"]
    with suppress(OSError):
        return [socket.inet_ntoa(socket.inet_aton(name))]  # Also reads `127.1` and `0x7f000001`.
    return []


def check_url(text: str, allowed: Networks) -> None:
    """An early, clear refusal. The guard itself is at the socket, since a name can change."""
    try:
        url = URL(text)
        host = url.raw_host if url.scheme in ("http", "https") and url.port and url.host else None
        well_formed = host and host.encode("idna") and text.isprintable() and " " not in text
    except ValueError:
        well_formed = host = None
    if not (host and well_formed):
        raise Refusal.invalid("url", Phrase("webhook-bad-url"))
    addresses = _evident_addresses(host)
    if addresses and not any(may_connect(each, allowed) for each in addresses):
        raise Refusal.invalid("url", Phrase("webhook-address-refused"))
