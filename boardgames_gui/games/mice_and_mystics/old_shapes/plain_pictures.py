"""The nearest picture that an earlier release has. For one that it lacks, it would show a storybook."""

_FIGURES = {
    "drummer": "rat",
    "sergeant": "elite-rat",
    "shield-beetle": "roach",
    "cricket": "roach",
    "roach-mother": "roach",
    "stink-bug": "roach",
    "burr": "centipede",
    "spider-cross": "spider",
    "vurst-sword": "vurst",
    "brodie-cross": "brodie",
}
_NEAREST = {
    **_FIGURES,
    **{f"{new}-portrait": f"{old}-portrait" for new, old in _FIGURES.items()},
    "brodie-asleep": "brodie-portrait",
    "brodie-stirring": "brodie-portrait",
    "roll": "die-e",
    "warning": "surge",
    "egg-spoon": "sugar-spoon",
    "key": "achievement",
    "paw-prints": "paw",
    "sardine": "prop-plate",
    "secret": "achievement",
    "silver-coin": "coin-shield",
    "story-1-glim": "firefly-lantern",
    "story-1-vurst": "vurst-portrait",
    "story-2-library": "prop-books",
    "story-2-spider": "spider-portrait",
    "story-3-spell": "bubble-shield",
    "story-3-tap": "story-3",
    "story-4-awake": "brodie",
    "story-4-pip": "pip-portrait",
    "story-5-silver": "sugar-spoon",
    "story-5-vurst": "vurst-portrait",
    "story-6-away": "bell",
    "story-6-hat": "vurst-portrait",
    "story-6-truce": "bell",
    "story-6-warren": "prop-nest",
    **{f"story-{chapter}-lost": "story-lost" for chapter in (2, 3, 5, 6)},
}


def plain_picture(name: str) -> str:
    return _NEAREST.get(name, name)
