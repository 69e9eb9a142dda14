"""Where to listen, and the link that leads there."""

import re
from typing import NamedTuple

from thsdos.pc.refusal import Refusal

USUAL_PORT = 1988
EVERYWHERE = ("0.0.0.0", "::")
# Windows describes an adapter in words; the others have short names.
_VIRTUAL = (
    r"(?i)^(?:lo|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]br|incusbr|mpqemubr|cni|podman"
    r"|flannel|u?tun|tap|wg|ppp|ipsec|zt|feth|awdl|llw|dummy)"
    r"|docker|virtual|vmware|hyper-v|parallels|vpn|wireguard|wintun|tunnel|tailscale|zerotier"
    r"|hamachi|anyconnect|loopback|bluetooth"
)
_REAL = r"(?i)^(?:en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe\b|gigabit"


class Address(NamedTuple):
    host: str = ""  # empty for this machine's own
    port: int | None = None  # 0 for any that is free, and None for the usual one if it is

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(text: str) -> Address:
    found = re.fullmatch(
        r"(?:\[([0-9a-f:.]{2,45})\]|([\w-]{1,63}(?:\.[\w-]{1,63}){0,7}))?(?::([0-9]{1,5}))?",
        f":{text}" if text.isdecimal() else text,
        re.I | re.A,
    )
    if not found or int(found[3] or 0) > 65535:
        raise Refusal("give an address and a port, such as 192.168.1.20:1988, or neither")
    return Address(found[1] or found[2] or "", int(found[3]) if found[3] else None)


def read_url(text: str) -> str:
    if not re.fullmatch(r"(?ai)https?://(?:[\w.-]+|\[[0-9a-f:]+\])(:\d+)?(/[\w.~/-]*)?", text):
        raise Refusal("give a link such as https://example.org/games, with no ? or # in it")
    if len(text) > 150:
        raise Refusal("the limit is 150 characters")
    return text.rstrip("/")


def own_hosts() -> list[str]:
    """This machine's addresses on private networks, the likeliest first. Nobody is contacted."""
    from ipaddress import ip_address

    import ifaddr

    found = [
        (_doubts(adapter.nice_name, one.ip), one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
        and (address := ip_address(one.ip)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return [host for _, host in sorted(found)]


def _doubts(adapter: str, host: str) -> tuple[bool, ...]:
    """The gravest first. A machine has the address 1 of a network that it has made itself."""
    is_virtual, is_real = re.search(_VIRTUAL, adapter), re.search(_REAL, adapter)
    return bool(is_virtual), host.endswith(".1"), not is_real, not host.startswith("192.168.")


def own_host(last_time: str = "") -> str:
    if not (hosts := own_hosts()):
        raise Refusal(
            "This machine is on no private network. Join one, or give --share an address."
        )
    return last_time if last_time in hosts else hosts[0]
