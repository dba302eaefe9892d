"""Morale tests, and what comes of failing one."""

from collections.abc import Mapping, Sequence

from rules.books.fire_and_steel import contact, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore, MoraleTested
from rules.books.fire_and_steel.position import FireAndSteelPosition, Phase
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.dice import Throw
from rules.engine.position import Posture
from rules.engine.questions import DEFAULT, Interrupt, Option
from rules.figures import Role
from rules.ground.declared_ground import DeclaredGround
from rules.ground.map_ground import MapGround
from rules.ground.naming import name_them
from rules.skirmish.forced_moves import run_for_cover
from rules.tables import RuleTables

_DASH, _DROP = "dash", "drop"
_WORST = 2

GO_TO_GROUND = Interrupt(
    "go-to-ground",
    "Going to ground in the Move phase",
    "Run for cover first",
    {_DROP: "Drop on the spot"},
    initial=DEFAULT,
)


def under_fire(table: FireAndSteelTable, figure: Combatant, explosives: bool) -> None:
    if _test(table, figure, {"explosives": explosives, "several": len(figure.assailants) > 1}):
        if table.position.phase is Phase.MOVE and not figure.must_quit(table.tables):
            _dash_for_cover(table, figure)
        if not figure.prone:
            table.did(figure, Chore.GO_TO_GROUND)
        figure.posture, figure.halted = Posture.PRONE, True


def in_hand_to_hand(table: FireAndSteelTable, figure: Combatant, opponent: Combatant) -> None:
    earned = _test(table, figure, {"several": len(figure.assailants) > 1})
    if earned == _WORST and opponent in contact.opponents(table, figure):
        inches = table.tables.number("morale.pushed")
        if contact.push_back(table, figure, opponent, inches):
            table.did(opponent, Chore.FOLLOW_UP)


def under_a_stare(table: FireAndSteelTable, figure: Combatant) -> None:
    _test(table, figure, {})


def rally(table: FireAndSteelTable, figure: Combatant) -> None:
    throw = _throw(table, figure, {})
    passed = not _markers_for(table.tables, throw)
    _mark(table, figure, throw, -passed, rallying=True)
    if figure.prone and not figure.markers:
        figure.posture = Posture.UPRIGHT


def is_broken(position: FireAndSteelPosition, side: int) -> bool:
    figures = [figure for figure in position.fielded() if position.side_of(figure) == side]
    left = [figure for figure in figures if figure.standing]
    return 2 * len(left) <= len(figures) and all(figure.markers for figure in left)


def _test(table: FireAndSteelTable, figure: Combatant, danger: Mapping[str, int]) -> int:
    """Test a figure's morale, and say how many markers it earned."""
    throw = _throw(table, figure, danger)
    if earned := _markers_for(table.tables, throw):
        figure.aim = None
    _mark(table, figure, throw, earned)
    return earned


def _mark(
    table: FireAndSteelTable, figure: Combatant, throw: Throw, change: int, rallying: bool = False
) -> None:
    figure.markers += change
    table.tell(
        MoraleTested(
            figure=figure.id,
            throw=throw,
            need=table.tables.number("morale.pass"),
            change=change,
            markers=figure.markers,
            rallying=rallying,
        )
    )


def _markers_for(tables: RuleTables, throw: Throw) -> int:
    return sum(throw.total < tables.number(path) for path in ("morale.pass", "morale.one-marker"))


def _throw(table: FireAndSteelTable, figure: Combatant, danger: Mapping[str, int]) -> Throw:
    """Roll for morale. An own table is asked who is out of contact only if that could matter."""
    tables, inches = table.tables, table.tables.number("morale.contact")
    dice = table.roll(f"{figure.name}'s morale", 1)

    def throw(far: Sequence[Combatant]) -> Throw:
        own = {"marker": figure.markers, "wound": figure.wounds_felt(tables)}
        modifiers = tables.modifiers("morale", {**own, **_losses(table, figure, far), **danger})
        return Throw(dice=dice, modifiers=modifiers + talents.in_morale(tables, figure))

    friends = [f for f in table.position.standing(figure.seat) if f is not figure]
    near = [(f, table.ground.is_near(figure, f, inches)) for f in friends]
    far = [friend for friend, known in near if known is False]
    doubtful = [friend for friend, known in near if known is None]
    if _markers_for(tables, throw(far)) != _markers_for(tables, throw(far + doubtful)):
        far += _stragglers(table, figure, doubtful, inches)
    return throw(far)


def _stragglers(
    table: FireAndSteelTable, figure: Combatant, among: Sequence[Combatant], inches: float
) -> list[Combatant]:
    """Ask the players which of some friends are farther off than that."""
    assert isinstance(table.ground, DeclaredGround), "a map leaves no distance in doubt"
    prompt = f"Who of the posse is over {inches:g} inches from {figure.name}?"
    far = name_them(table, figure.seat, among, prompt, "Who is out of contact?")
    for friend in among:
        table.ground.said.state_near(figure, friend, inches, friend not in far)
    return far


def _losses(
    table: FireAndSteelTable, figure: Combatant, far: Sequence[Combatant]
) -> dict[str, bool]:
    posse = [member for member in table.position.fielded() if member.seat == figure.seat]
    borne = [bearer.bearing for bearer in table.position.standing()]
    present = [m for m in posse if m.id in borne or (m.standing and m not in far)]
    leaders = [member for member in posse if Role.LEADER in member.figure.roles]
    # Measuring to a hidden leader would tell the enemy which counter he is under.
    if any(leader.hidden for leader in leaders):
        leaders += [member for member in posse if member.hidden]
    return {
        "leader": bool(leaders) and not any(leader in present for leader in leaders),
        "half": 2 * len(present) <= len(posse),
    }


def _dash_for_cover(table: FireAndSteelTable, figure: Combatant) -> None:
    ground, inches = table.ground, figure.inches_left(table.tables)
    if not inches or ground.cover(figure).known:
        return
    where = f"up to {inches:g}″"
    if isinstance(ground, MapGround):
        if not (covered := ground.survey.in_cover(figure, ground.survey.ends(figure, inches))):
            return
        where = f"to {ground.field.names[covered[0]]}"
    question = GO_TO_GROUND.question(
        figure.seat,
        f"{figure.name} must go to ground, and has {inches:g}″ of movement left.",
        (Option(_DASH, f"Run for cover first · {where}"), Option(_DROP, "Drop on the spot")),
    )
    if table.ask(question).option == _DASH and run_for_cover(table, figure, inches):
        figure.spent += figure.impulses(table.tables)
