"""The forms on which players state what they see at an own table, or name a square on a map."""

from collections.abc import Sequence

from rules.amounts import Unit
from rules.books.fire_and_steel.combatant import Combatant, Footing
from rules.engine.questions import Answer
from rules.errors import IllegalActionError
from rules.forms import Choice, Form, Number, OneOf, Several, Typed
from rules.ground.forms import CHARGE, COVER, HOW, RANGE, TICKS, TOUCHING, range_field
from rules.ground.ground import Cover, Line
from rules.ground.places import SQUARE
from rules.maps.field import Field

WHO, IMPULSES, SPOTTER = "who", "impulses", "spotter"
IN_NPOA = "npoa"

_FARTHEST = 120
_COVERS = (
    Choice(Cover.OPEN, "Open", "Nothing hidden"),
    Choice(Cover.LIGHT, "Partly obscured", "Under a third hidden"),
    Choice(Cover.MODERATE, "In cover", "A third or more hidden"),
    Choice(Cover.HEAVY, "In heavy cover", "It counts as any other cover"),
)
_FOOTINGS = (
    Choice("indoors", "They are indoors"),
    Choice("shielded", "The target is behind an obstacle"),
    Choice("above", "The charger is on higher ground"),
    Choice("below", "The target is on higher ground"),
)


def shot_form(target: Combatant, reach: float, last: Line | None) -> Form:
    cover = OneOf(COVER, "Target's cover", _COVERS, last.cover if last else Cover.OPEN)
    inches = range_field(reach, last.range if last else None)
    return Form(f"Shoot at {target.name}", (inches, cover))


def read_line(answer: Answer) -> Line:
    return Line(range=answer.number(RANGE), cover=Cover(answer.choice(COVER)))


def charge_form(target: Combatant, stride: float, impulses: int, indoors: bool) -> Form:
    ways = (Choice(CHARGE, "Charging in"), Choice(TOUCHING, "Already base to base"))
    hint = f"Each takes it {stride:g} inches."
    return Form(
        f"Charge {target.name}",
        (
            OneOf(HOW, "How do they meet?", ways, CHARGE),
            Number(IMPULSES, "Impulses to get there", 1, impulses, 1, whole=True, hint=hint),
            Several(TICKS, "Anything else?", _FOOTINGS, ("indoors",) * indoors),
        ),
    )


def read_footings(answer: Answer) -> tuple[Footing, Footing]:
    """The charger's footing and the target's, from a `charge_form`."""
    ticks = answer.several(TICKS)
    indoors = "indoors" in ticks
    return (
        Footing(indoors=indoors, high="above" in ticks),
        Footing(indoors=indoors, behind_obstacle="shielded" in ticks, high="below" in ticks),
    )


def spotting_form(counter: Combatant, spotters: Sequence[Combatant]) -> Form:
    in_npoa = Several(TICKS, "Anything else?", (Choice(IN_NPOA, "It moved in the spotter's NpoA"),))
    return Form(
        f"Spot {counter.name}",
        (
            OneOf(SPOTTER, "Who is best placed to see it?", _named(spotters), spotters[0].id),
            Number(RANGE, "Range in inches", 0, _FARTHEST, unit=Unit.INCHES),
            OneOf(COVER, "The counter's cover", _COVERS, Cover.MODERATE),
            *[in_npoa] * bool(counter.moves and any(spotter.aim for spotter in spotters)),
        ),
    )


def aim_form(field: Field, here: int) -> Form:
    """The form that takes any square in sight of a node."""
    seen = field.sight.outlook(here).seen

    def check(typed: str) -> str:
        if not seen[node := field.find(typed)]:
            raise IllegalActionError(
                f"{field.names[node]} is out of sight from {field.names[here]}. Pick another."
            )
        return field.names[node]

    legal = [field.names[node] for node in seen.nonzero()[0]]
    return Form("Aim", (Typed(SQUARE, "Which square?", check, legal, "Any that is in sight."),))


def roll_call(title: str, among: Sequence[Combatant], ticked: Sequence[str] = ()) -> Form:
    usual = tuple(figure.id for figure in among if figure.id in ticked)
    return Form(title, (Several(WHO, "Pick all who are", _named(among), usual),))


def _named(figures: Sequence[Combatant]) -> tuple[Choice, ...]:
    return tuple(Choice(figure.id, figure.name) for figure in figures)
