"""House rules: the shelf, die, recipe and variants in play. The standard game is one such set."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message, authored, in_context
from boardgames_gui.core.text import one_line
from boardgames_gui.games.magikus.rules.names import FACE_NAMES, INGREDIENTS, some
from boardgames_gui.games.magikus.rules.pieces import (
    BRICKS_A_PLAYER,
    COLOURS,
    DIE_FACES,
    FACES,
    MAX_RECIPE,
    MAX_SIDE,
    MAX_SPELL,
    MIN_SIDE,
    Colour,
    DieFace,
    Line,
    Stripes,
    without,
)

GAP = "."
LETTERS: dict[str, Colour] = {colour[0].upper(): colour for colour in COLOURS}

Row = Annotated[str, Meta(max_length=100)]


class HouseFile(Struct, frozen=True):
    """What a file holds."""

    name: Annotated[str, Meta(max_length=1000)]
    shelf: Annotated[tuple[Row, ...], Meta(max_length=100)]  # a row of letters for each row of the shelf
    die: Annotated[tuple[DieFace, ...], Meta(max_length=100)]
    recipe: Annotated[tuple[Colour, ...], Meta(max_length=100)]
    fifth_element: bool = False
    secret_spell: bool = False


class HouseRules(HouseFile, frozen=True):
    """With what a table adds."""

    little: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()  # who has a lucky star
    spell: Annotated[tuple[Colour, ...], Meta(max_length=MAX_SPELL)] = ()  # that all brew together
    candle: Stripes = 0

    @property
    def together(self) -> bool:
        return bool(self.spell)

    @property
    def has_stealing(self) -> bool:
        return "black" in self.die and not self.together

    def without_stealing(self) -> "HouseRules":
        return replace(self, die=tuple("white" if face == "black" else face for face in self.die))

    def wanted(self, hands: Sequence[Sequence[Colour]], seat: Seat) -> tuple[Colour, ...]:
        """What all can see that a seat lacks. With a secret recipe, each colour that it has none of."""
        if self.together:
            return without(self.spell, (colour for hand in hands for colour in hand))
        return without(COLOURS if self.secret_spell else self.recipe, hands[seat])

    def star_is_awake(self, hands: Sequence[Sequence[Colour]], seat: Seat) -> bool:
        """A lucky star sleeps while its owner is ahead of everyone. With secret recipes nobody can tell."""
        if self.secret_spell:
            return seat in self.little
        others = (len(self.wanted(hands, other)) for other in range(len(hands)) if other != seat)
        return seat in self.little and len(self.wanted(hands, seat)) >= min(others)

    def chances(self, shelf: Sequence[Colour | None], lacks: Sequence[Colour]) -> tuple[int, ...]:
        """For each perch, how many of the die's faces would bring something that is lacking."""
        chances = []
        for perch in self.perches:
            useful = set(lacks) & {shelf[cell] for cell in self.line(perch)}
            chances.append(sum(face in useful or (face == "white" and bool(useful)) for face in self.die))
        return tuple(chances)

    @property
    def title(self) -> str:
        return one_line(self.name) or str(authored("House rules"))

    @property
    def summary(self) -> str:
        parts = [
            f"Magikus house rules “{self.title}”",
            f"a {self.rows} by {self.columns} shelf",
            f"a recipe of {len(self.recipe)}",
        ]
        if "black" not in self.die:
            parts.append("no stealing")
        if self.fifth_element:
            parts.append("the fifth element")
        if self.secret_spell:
            parts.append("secret spell")
        return ", ".join(parts)

    @property
    def rows(self) -> int:
        return len(self.shelf)

    @property
    def columns(self) -> int:
        return len(_letters(self.shelf[0]))

    @property
    def perches(self) -> range:
        return range(self.rows + self.columns)

    @property
    def cells(self) -> tuple[Colour | None, ...]:
        return tuple(LETTERS.get(letter) for row in self.shelf for letter in _letters(row))

    @property
    def is_standard(self) -> bool:
        is_the_same = (self.name, self.shelf, self.recipe) == (STANDARD.name, STANDARD.shelf, COLOURS)
        return is_the_same and self.die in (FACES, STANDARD.without_stealing().die)

    def name_perch(self, perch: int) -> Line:
        is_row = perch < self.rows
        return Line(perch, is_row, 1 + (perch if is_row else perch - self.rows))

    def line(self, perch: int) -> range:
        """The cells that an owl on `perch` looks along."""
        rows, columns = self.rows, self.columns
        if perch < rows:
            return range(perch * columns, (perch + 1) * columns)
        return range(perch - rows, rows * columns, columns)


def _letters(row: str) -> str:
    return row.replace(" ", "").upper()


def draw_shelf(cells: Sequence[Colour | None], columns: int) -> tuple[str, ...]:
    letters = [colour[0].upper() if colour else GAP for colour in cells]
    return tuple(" ".join(letters[start : start + columns]) for start in range(0, len(letters), columns))


# Every row and column holds exactly three colours, and each colour is missing from one row and one column.
STANDARD = HouseRules(
    name=str(authored("Standard")),
    shelf=(
        "R B B G",
        "Y R G Y",
        "B G Y G",
        "Y R B R",
    ),
    die=FACES,
    recipe=COLOURS,
)


def house_problems(house: HouseRules) -> list[Message]:
    """Every reason why these rules cannot be played, or could leave a game with no possible winner."""
    shape = list(shelf_problems(house))
    problems = [*shape]
    if len(house.die) != DIE_FACES:
        problems.append(
            Message("The die needs {faces} faces, and it has {count}.", faces=DIE_FACES, count=len(house.die))
        )
    if not 1 <= len(house.recipe) <= MAX_RECIPE:
        problems.append(
            Message(
                "The recipe needs 1 to {most} ingredients, and it has {count}.",
                most=MAX_RECIPE,
                count=len(house.recipe),
            )
        )
    if house.secret_spell and len(house.recipe) == BRICKS_A_PLAYER:
        problems.append(Message("A secret recipe must leave a brick out, or everyone would know it."))
    if house.fifth_element and "black" not in house.die:
        problems.append(Message("The bat needs a black face on the die, or nobody could take it."))
    if house.together != bool(house.candle) or not set(house.spell) <= set(house.recipe):
        problems.append(Message("Brewing together needs a candle, and a spell that is made of the recipe."))
    if house.together and (house.fifth_element or house.secret_spell):
        problems.append(Message("There is no bat and no secret when you brew together."))

    for colour in COLOURS:
        # A secret recipe may be all of one colour.
        needed = len(house.recipe) if house.secret_spell else house.recipe.count(colour)
        thing, face = INGREDIENTS[colour].a, FACE_NAMES[colour]
        if needed and colour not in house.die and "white" not in house.die:
            problems.append(
                Message(
                    "Nobody could take {thing}: the die needs a {face} face or a white one.",
                    thing=thing,
                    face=face,
                )
            )
        if not shape and needed > (stocked := house.cells.count(colour)):
            problems.append(_too_few(house, some(colour, needed), stocked or in_context("how many", "none")))
    return problems


def _too_few(house: HouseRules, things: Message, stocked: Message | int) -> Message:
    if house.secret_spell:
        return Message(
            "A secret recipe may ask for {things}, but the shelf has {stocked}.",
            things=things,
            stocked=stocked,
        )
    return Message(
        "The recipe asks for {things}, but the shelf has {stocked}.", things=things, stocked=stocked
    )


def shelf_problems(house: HouseRules) -> Iterator[Message]:
    if not MIN_SIDE <= house.rows <= MAX_SIDE:
        yield Message(
            "The shelf needs {least} to {most} rows, and it has {rows}.",
            least=MIN_SIDE,
            most=MAX_SIDE,
            rows=house.rows,
        )
        return
    if not MIN_SIDE <= house.columns <= MAX_SIDE:
        yield Message(
            "The shelf needs {least} to {most} columns, and it has {columns}.",
            least=MIN_SIDE,
            most=MAX_SIDE,
            columns=house.columns,
        )
    for number, row in enumerate(map(_letters, house.shelf), 1):
        if len(row) != house.columns:
            yield Message(
                "Row {number} of the shelf has {count} places, but row 1 has {columns}.",
                number=number,
                count=len(row),
                columns=house.columns,
            )
        known = ", ".join(LETTERS)
        for letter in sorted(set(row) - {*LETTERS, GAP}):
            yield Message(
                "Row {number} of the shelf has {letter}: use {known}, or {gap} for a gap.",
                number=number,
                letter=repr(letter),
                known=known,
                gap=repr(GAP),
            )
