"""The keys of people who share a keyboard."""

from collections.abc import Mapping

from boardgames_gui.core.keys import Key


class Clusters:
    """Each player or side has a cluster: a key for every one of the same few things."""

    def __init__(
        self, game: str, titles: Mapping[str, str], defaults: Mapping[int, str] | Mapping[str, str]
    ) -> None:
        """`defaults` has the keys of each player's number or side's name, in the order of `titles`."""
        self._clusters = [
            {
                what: Key(f"{game}.{owner}.{what}", f"{_title_of(owner)}: {title}", default)
                for (what, title), default in zip(titles.items(), keys.split(), strict=True)
            }
            for owner, keys in defaults.items()
        ]
        self._uses = {
            key: (n, what) for n, cluster in enumerate(self._clusters) for what, key in cluster.items()
        }
        self.keys = tuple(self._uses)

    def __getitem__(self, number: int) -> Mapping[str, Key]:
        return self._clusters[number]

    def __len__(self) -> int:
        return len(self._clusters)

    def use_of(self, key: Key) -> tuple[int, str]:
        """Which cluster it is in, and what it does."""
        return self._uses[key]


def _title_of(owner: int | str) -> str:
    return f"Player {owner}" if isinstance(owner, int) else f"{owner.title()} side"
