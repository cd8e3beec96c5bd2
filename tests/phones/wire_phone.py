"""A phone that is only a socket, for what no real page would do."""

from tests.support.window import wait_until

SCREEN = {"width": 390, "height": 600, "still": True}
_UNPACED = (b"welcome", b"pong", b"sound", b"speak")


class WirePhone:
    def __init__(self, network, host, name="Ben", screen=SCREEN, **hello):
        person = {"id": name, "face": "fox", "colour": "blue"}
        self.wire = network.wire(host).hello(**{"name": name, "phone": True, "person": person, **hello})
        self.token = self.wire.wait_for("welcome")["token"]
        self.member = next(m for m in host.table.party.members.values() if m.token == self.token)
        self.phone, self.send, self._got = host.phones.of(self.member.id), self.wire.send, 0
        if screen:
            self.send("screen", **screen)

    @property
    def page(self):
        return self.wire.of_type("page")[-1]

    def keep_up(self):
        self.wire.poll()
        got = sum(not any(kind in payload[:20] for kind in _UNPACED) for payload in self.wire.payloads)
        if got != self._got:
            self._got = got
            self.send("got", count=got)

    def settle(self):
        """Until it has been sent all that there is."""
        for _ in range(2):
            pongs = len(self.wire.of_type("pong"))
            self.send("ping", sent=0)
            wait_until(lambda pongs=pongs: self.keep_up() or len(self.wire.of_type("pong")) > pongs)
            wait_until(lambda: self.keep_up() or self.phone.is_at_rest)
        return self

    def press(self, button):
        self.send("press", id=button)
        return self.settle()
