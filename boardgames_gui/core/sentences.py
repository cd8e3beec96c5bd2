"""What players are told, as values. A Message becomes text only at a screen, in that screen's language.

The library's first picture needs this module, so it imports nothing that is slow to load.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations

AUTHORED = "authored"  # the context of text that comes from files
# A message may come from another machine, and its parts can be nested and repeated.
MAX_LETTERS, MAX_PARTS = 20_000, 200
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ONLY_TEXT = "{text}"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


@dataclass(frozen=True, init=False)
class Message:
    """`Message("{name} rolls a star.", name=name)`: the English is its id, and must be written out in place.

    It is a whole sentence or a whole name. An argument may be a number, a name or another whole Message,
    but never a verb or the end of a word, which no translator could move.
    """

    id: str
    args: "dict[str, Argument]" = field(default_factory=dict)
    plural: str = ""  # the English for any `count` but one
    context: str = ""  # tells apart two that are alike in English

    def __init__(self, id: str, plural: str = "", context: str = "", /, **args: "Argument") -> None:
        vars(self).update(id=id, args=args, plural=plural, context=context)

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.args.items())))

    def __str__(self) -> str:
        """In English, for the command line and the wire. A screen asks its Translator."""
        return _PLAIN_ENGLISH(self)


Part = Message | str | int  # a str is shown just as it is
Argument = Part | tuple[Part, ...]  # the parts of a tuple are written end to end


class Translator:
    def __init__(self, catalogue: NullTranslations, isolates: bool = True) -> None:
        """A right-to-left name that it `isolates` cannot turn its line round, or swap with its neighbours."""
        self._catalogue, self._isolates = catalogue, isolates
        self.language = catalogue.info().get("language") or "en"  # such as "de" or "pt_BR"

    def __call__(self, message: Message | str | None, /, **args: Argument) -> str:
        """`tr("Back")` is short for `tr(Message("Back"))`, so it must never be given users' text."""
        if message is None:
            return ""
        message = Message(message, **args) if isinstance(message, str) else message
        if message.id == _ONLY_TEXT:
            text = message.args.get("text", "")
            return text if isinstance(text, str) else self._text_of(text)
        return self._fill(self._template(message), message)

    def around(self, message: Message, name: str) -> tuple[str, str]:
        """The text before and after one argument, for a screen that shows that one in another colour."""
        before, _, after = self._template(message).partition(f"{{{name}}}")
        return self._fill(before, message), self._fill(after, message)

    def _template(self, message: Message) -> str:
        if message.plural:
            count = message.args.get("count")
            return self._catalogue.ngettext(
                message.id, message.plural, count if isinstance(count, int) else 1
            )
        if message.context:
            return self._catalogue.pgettext(message.context, message.id)
        return self._catalogue.gettext(message.id) if message.id else ""

    def _fill(self, template: str, message: Message) -> str:
        # Not str.format, which would let a template from another machine reach into its arguments.
        if not message.args:
            return template
        texts = {name: self._text_of(argument) for name, argument in message.args.items()}
        pieces, room = _PLACEHOLDER.split(template), MAX_LETTERS
        for index in range(1, len(pieces), 2):
            name = pieces[index]
            pieces[index] = texts[name][:room] if name in texts else f"{{{name}}}"
            room = max(0, room - len(pieces[index]))
        return "".join(pieces)

    def _text_of(self, argument: Argument) -> str:
        if isinstance(argument, tuple):
            return "".join(map(self._text_of, argument))
        text = self(argument) if isinstance(argument, Message) else str(argument)
        if self._isolates and not text.isascii() and "\u2068" not in text and _RIGHT_TO_LEFT.search(text):
            return f"\u2068{text}\u2069"
        return text


ENGLISH = Translator(NullTranslations())
_PLAIN_ENGLISH = Translator(NullTranslations(), isolates=False)


def fits(message: Message, letters: int) -> bool:
    """Whether one from a file or another machine is quick to write out, and its English is no longer."""
    return _parts_of(message) <= MAX_PARTS and len(str(message)) <= letters


def _parts_of(argument: Argument) -> int:
    if isinstance(argument, Message):
        return 1 + sum(map(_parts_of, argument.args.values()))
    return 1 + sum(map(_parts_of, argument)) if isinstance(argument, tuple) else 1


def counted(one: str, many: str, count: int, /, **args: Argument) -> Message:
    """`counted("Pick {count} brick", "Pick {count} bricks", left)`."""
    return Message(one, many, count=count, **args)


def in_context(context: str, id: str, /, **args: Argument) -> Message:
    """For a short one that English also uses in another sense, such as "Point" or "Back"."""
    return Message(id, "", context, **args)


def authored(text: str, **names: Part) -> Message:
    """Text from a card, board, track or chapter. The catalogue has what is shipped; the rest stays."""
    return Message(text, "", AUTHORED, **names)


def verbatim(text: str | int) -> Message:
    """What is the same in every language: a name that was typed, an address, a number."""
    return Message(_ONLY_TEXT, text=text)


def listed(names: Sequence[Part]) -> Message:
    """ "a", "a and b", "a, b and c"."""
    if len(names) < 2:
        return separated("", names)
    return Message("{some} and {last}", some=separated(", ", names[:-1]), last=names[-1])


def one_of(names: Sequence[Part]) -> Message:
    """ "a", "a or b", "a, b or c"."""
    if len(names) < 2:
        return separated("", names)
    return Message("{some} or {last}", some=separated(", ", names[:-1]), last=names[-1])


def sentences(*each: Message | None) -> Message:
    """One after another, on one line. Any that is None is left out."""
    return separated(" ", filter(None, each))


def lines(*each: Message | None) -> Message:
    return separated("\n", filter(None, each))


def separated(between: str, parts: Iterable[Part]) -> Message:
    """`between` is spacing or punctuation, and never a word."""
    return Message(_ONLY_TEXT, text=tuple(piece for part in parts for piece in (between, part))[1:])
