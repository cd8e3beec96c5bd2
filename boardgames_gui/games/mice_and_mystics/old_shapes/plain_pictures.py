"""The nearest picture that an earlier release has. For one that it lacks, it would show a storybook."""

_FIGURES = {
    "drummer": "rat",
    "sergeant": "elite-rat",
    "shield-beetle": "roach",
    "cricket": "roach",
    "roach-mother": "roach",
    "stink-bug": "roach",
    "burr": "centipede",
}
_NEAREST = {
    **_FIGURES,
    **{f"{new}-portrait": f"{old}-portrait" for new, old in _FIGURES.items()},
    "brodie-asleep": "brodie-portrait",
    "brodie-stirring": "brodie-portrait",
    "roll": "die-e",
    "warning": "surge",
}


def plain_picture(name: str) -> str:
    return _NEAREST.get(name, name)
