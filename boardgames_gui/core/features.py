"""Rules that came after release 1.0, and that only some set-ups use. See `Game.needs`."""

YOUNG_RULES = "young-rules"

KNOWN = (YOUNG_RULES,)
