"""Seeded damage to JSON and to bytes."""

import json
from copy import deepcopy

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 5, 99, 10_000, 2**31, 2**53, 2**70, -(2**63), 0.5, -1e-9, 1e300),
    *("", " ", "x", "<b>", "\n", "\0", "{0}{x}%s", "../..", "é" * 3000),
    *([], [[]], [None], [0] * 2000, {}, {"type": "x"}),
]
ODD_BYTES = [
    b"\0",
    b"\xff\xfe",
    b"\xc3",
    b'"',
    b"\\",
    b"\\ud800",
    b"[" * 500,
    b"{",
    b"}",
    b",",
    b"9" * 5000,
    b"NaN",
]


def damaged(data, random):
    """Mostly still JSON, since that gets further in."""
    if random.random() < 0.15:
        return damaged_bytes(data, random)
    document = json.loads(data)
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        _change_one_value(document, random)
    return json.dumps(document).encode()


def damaged_bytes(data, random):
    start = random.randrange(len(data))
    end = start + random.choice([0, 1, 1, 8, 200, len(data)])
    elsewhere = data[random.randrange(len(data)) :][:40]
    return (
        data[:start]
        + random.choice([b"", random.randbytes(1), random.choice(ODD_BYTES), elsewhere])
        + data[end:]
    )


def _any_place(document, random):
    """Walks down at random, so that one long list does not get all the attention."""
    holder = document
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if random.random() < 0.1 or not (holder[key] and isinstance(holder[key], dict | list)):
            return holder, key
        holder = holder[key]


def _change_one_value(document, random):
    if not document:
        return
    # The deepest of a few, or else most damage would land on the few plain values at the top.
    places = [_any_place(document, random) for _ in range(random.choice([1, 6]))]
    holder, key = next((place for place in places if place[0] is not document), places[0])
    old = holder[key]
    others = (place[0][place[1]] for place in (_any_place(document, random) for _ in range(30)))
    match random.choice(["drop", "odd", "odd", "alike", "alike", "nudge", "nudge"]), old:
        case "drop", _:
            del holder[key]
        case "alike", _:
            holder[key] = deepcopy(next((o for o in others if type(o) is type(old) and o != old), None))
        case "nudge", bool():
            holder[key] = not old
        case "nudge", int() | float():
            holder[key] = random.choice([old + 1, old - 1, -old, old * 10])
        case "nudge", list():
            holder[key] = random.choice([old[1:], old[::-1], deepcopy(old) + old[-1:], deepcopy(old) + old])
        case "nudge", str() if old:
            at = random.randrange(len(old))
            holder[key] = old[:at] + random.choice(["", random.choice(old), "#", "Z"]) + old[at + 1 :]
        case _:
            holder[key] = deepcopy(random.choice(ODD_VALUES))
