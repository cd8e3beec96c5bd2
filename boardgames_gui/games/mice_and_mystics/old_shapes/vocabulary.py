"""Every word that a peer with `shapes-2` knows. It leaves the table at any other, so these never grow."""

KINDS = frozenset({"weapon", "armour", "accessory", "scroll", "trick", "event", "party", "ability"})
WHENS = frozenset({"free", "action", "hit", "friend-hit"})
POWERS = frozenset({"steals", "rises", "poisons", "stuns", "flurry", "takes-no-room"})
SUBJECTS = frozenset({"story", "keep", "discard", "answer", "boss", "tie", "carry"})
WHYS = frozenset({"walks", "closest", "to-see", "pounces", "chases", "drifts", "climbs"})
STATS = frozenset({
    "battle", "defense", "lore", "move", "search", "pierce", "crosses", "floats", "slips", "avenging", "sly",
    "versatile",
})  # fmt: skip
WHOS = frozenset({
    "self", "near-friends", "party", "targets", "near-foes", "foes", "friend", "any-friend", "target", "foe",
    "near-foe",
})  # fmt: skip
EFFECTS = frozenset({
    "attack", "hurt", "heal", "cure", "inflict", "boost", "cheese", "hasten", "dash", "block", "draw",
    "wheel", "time", "summon", "rout", "tell", "mark", "aim", "tally", "score", "join", "win", "lose",
})  # fmt: skip
EVENTS = frozenset({
    "round-began", "turn-began", "track-shuffled", "rolled-to-rise", "rose", "moved", "stayed",
    "slipped-back", "swept-away", "trap-sprung", "appeared", "fled", "joined", "waited", "returned", "rolled",
    "attacked", "missed", "blocked", "wounded", "boss-card-lost", "defeated", "captured", "healed", "cured",
    "afflicted", "recovered", "stood-up", "boosted", "found", "found-nothing", "sold", "discarded", "used",
    "equipped", "packed", "learnt", "gave", "cheese-earned", "cheese-stolen", "wheel-fed", "wheel-drained",
    "surged", "page-turned", "end-page-moved", "room-entered", "encountered", "traps-laid", "kept-out",
    "narrated", "fork-chosen", "goal-set", "tallied", "achieved", "won", "lost",
})  # fmt: skip
