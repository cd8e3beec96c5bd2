"""Events for a peer with `shapes-2`."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.old_shapes import vocabulary
from boardgames_gui.games.mice_and_mystics.old_shapes.names import old_name
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_pictures import plain_picture
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.words import MiceWords


def plain_event(event: events.Event) -> events.Event | None:
    """None if it has no old form. The view shows what came of it."""
    match event:
        case events.SetOff(who):  # or the wounds that follow would have no cause in the log
            return events.Narrated(old_name(who), str(MiceWords().event(event, ())))
        case events.Moved(why=why) if why not in vocabulary.WHYS:
            return replace(event, why="walks")
        case events.Boosted(stat=stat) if stat not in vocabulary.STATS:
            return None
        case events.Appeared() | events.Encountered():
            return replace(event, picture=plain_picture(event.picture))
    return event if event.__struct_config__.tag in vocabulary.EVENTS else None
