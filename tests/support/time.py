from shiboken6 import isValid


class FakeAlarm:
    def __init__(self, time, owner, ring):
        self.time, self.owner, self.ring = time, owner, ring
        self.at = None

    def start(self, delay_ms):
        self.at = self.time.ms + delay_ms

    def stop(self):
        self.at = None


class FakeTime:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.ms = 1_000_000
        self.slept_ms = 0
        self._alarms = []

    def calendar(self):
        return self.ms + self.slept_ms

    def now(self):
        return self.ms

    def alarm(self, owner, ring):
        self._alarms.append(FakeAlarm(self, owner, ring))
        return self._alarms[-1]

    @property
    def waiting(self):
        return sorted((a for a in self._alarms if a.at is not None and isValid(a.owner)), key=lambda a: a.at)

    def ring_next(self):
        alarm = self.waiting[0]
        self.ms, alarm.at = max(self.ms, alarm.at), None
        alarm.ring()

    def pass_ms(self, ms):
        until = self.ms + ms
        while self.waiting and self.waiting[0].at <= until:
            self.ring_next()
        self.ms = until
