"""Short cuts to a turn's buttons. The arrow keys and Enter reach everything."""

from boardgames_gui.core.keys import Key

SHORT_CUTS = {
    what: Key(f"mice-and-mystics.{what}", title, default)
    for what, title, default in (
        ("scurry", "Scurry", "C"),
        ("search", "Search", "S"),
        ("recover", "Recover", "R"),
        ("explore", "Explore", "X"),
        ("learn", "Learn an ability", "L"),
        ("end", "End the turn", "E"),
        ("story", "The story so far", "O"),
    )
}
KEYS = tuple(SHORT_CUTS.values())
