"""This machine's addresses, and addresses and codes as people type them."""

import ipaddress
import os
import re
from random import SystemRandom
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import Message

USUAL_PORT = 28470
PORTS = range(USUAL_PORT, USUAL_PORT + 16)  # each table on a machine takes the first that is free
LOOPBACK = "127.0.0.1"

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # without vowels, a code never spells a word


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def page_at(address: Address, code: str) -> str:
    """What a phone opens. A browser never sends what follows the #."""
    return f"http://{address}/#{code}"


class Interface(NamedTuple):
    address: str
    broadcast: str | None


def parse_address(text: str) -> Address:
    """Spaces and the port may be left in or out. Raises BadOption."""
    bare = "".join(text.split()).removeprefix("ws://").rstrip("/")
    found = re.fullmatch(
        r"(?:\[([0-9A-Fa-f:.]+)\]|([A-Za-z0-9][A-Za-z0-9._-]{0,252}))(?::([0-9]{0,9}))?", bare
    )
    host = (found[1] or found[2]) if found else ""
    if not found or (re.fullmatch(r"[0-9.]+|.*:.*", host) and not _is_ip(host)):
        raise BadOption(
            Message(
                "{text} is not an address; one looks like 192.168.1.20:{port}",
                text=repr(text[:60]),
                port=USUAL_PORT,
            )
        )
    port = int(found[3]) if found[3] else USUAL_PORT
    if not 1 <= port <= 65535:
        raise BadOption(Message("the port must be from 1 to 65535, not {port}", port=port))
    return Address(host, port)


def parse_code(text: str) -> str:
    """Raises BadOption."""
    code = "".join(text.split())
    if not re.fullmatch(r"[A-Za-z]{4}", code):
        raise BadOption(Message("a code is four letters from A to Z, not {text}", text=repr(text[:20])))
    return code.upper()


def fresh_code() -> str:
    return "".join(SystemRandom().choice(_CODE_LETTERS) for _ in range(4))


def confinement(bind: str | None = None) -> str | None:
    """The one address to host and to discover on, or None for all of them. Raises BadOption."""
    chosen = (bind or os.environ.get("BOARDGAMES_BIND", "")).strip()
    if chosen == "localhost":
        return LOOPBACK
    if chosen and not _is_ip(chosen):
        setting = "--bind" if bind else "BOARDGAMES_BIND"
        raise BadOption(
            Message(
                "{setting} must be an IP address, not {chosen}", setting=setting, chosen=repr(chosen[:60])
            )
        )
    return None if chosen in ("", "0.0.0.0") else chosen


def interfaces(bind: str | None) -> list[Interface]:
    """The IPv4 addresses that other machines can reach, likeliest first; or, when confined, just that one."""
    flag = QNetworkInterface.InterfaceFlag
    found = [
        Interface(entry.ip().toString(), _broadcast(entry.ip().toString(), entry.prefixLength()))
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & flag.IsUp and not card.flags() & flag.IsLoopBack
        for entry in card.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    if bind:
        return [interface for interface in found if interface.address == bind] or [Interface(bind, None)]
    return sorted(found, key=lambda interface: _unlike_a_home(interface.address))


def _unlike_a_home(address: str) -> int:
    """Most routers give out 192.168. Containers and VPNs favour the others, and 169.254 means no router."""
    ranks = {"192.168.": 0, "10.": 1, "169.254.": 3}
    return next((rank for start, rank in ranks.items() if address.startswith(start)), 2)


def _broadcast(address: str, prefix: int) -> str | None:
    # Worked out from the prefix, because Qt reports none for an address that was added without one.
    if not 0 < prefix < 31:
        return None
    return str(ipaddress.ip_network(f"{address}/{prefix}", strict=False).broadcast_address)


def _is_ip(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True
