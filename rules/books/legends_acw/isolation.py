"""The Pluck test of a henchman who is out of every hero's reach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.books.legends_acw.events import Purpose
from rules.books.legends_acw.flags import flag_bonus, flag_over, flags_for
from rules.books.legends_acw.fleeing import flee
from rules.books.legends_acw.forms import WHO, figures_field, picked
from rules.books.legends_acw.pluck import hero_in_reach, heroes_for
from rules.books.legends_acw.position import Activation, Stage
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.dice import Throw
from rules.engine.intents import Special
from rules.engine.position import Status
from rules.engine.questions import MORE, Answer, Option, Question
from rules.figures import Role, title_of
from rules.forms import Form
from rules.ground.map_ground import MapGround
from rules.ground.naming import NO, YES
from rules.ground.survey import Survey
from rules.skirmish.actions import FigureAction

_TOPIC, _FRIENDS, _ENEMY = "isolation", "friends", "enemy"


@dataclass(frozen=True, slots=True)
class _Straggler:
    """An isolated henchman, and what is near him."""

    figure: Trooper
    friends: bool
    enemy: bool
    flag: Role | None


def check_isolation(table: LegendsTable, activation: Activation) -> None:
    """Test a posse's isolated henchmen. Those who fail run."""
    ground, henchmen = table.ground, _untested(table, activation)
    if not henchmen or _taken_as_linked(table, activation):
        return
    for figure in henchmen:
        figure.tested = True
    if isinstance(ground, MapGround):
        isolated = [figure for figure in henchmen if not hero_in_reach(table, figure)]
        stragglers = [_measure(table, ground.survey, figure) for figure in isolated]
    else:
        stragglers = _ask_who_is_isolated(table, henchmen)
    runners = [each.figure for each in stragglers if not _stands_fast(table, each)]
    for figure in runners:
        # One full move, whatever an earlier shot or a load of loot would allow.
        figure.move_limit = 1
    for figure in flee(table, runners) if runners else ():
        table.put_out(figure, Status.FLED)
    for figure in runners:
        figure.halted = figure.panicked = True


def report_isolation(table: LegendsTable, activation: Activation) -> Iterator[FigureAction]:
    """The way for a player to call for the tests that Faro has passed over at an own table."""

    def report(_: Answer) -> None:
        table.position.units[activation.unit].formed = False
        activation.stage = Stage.NERVE

    unmoved = activation.stage is Stage.MOVE and not activation.begun
    if unmoved and _taken_as_linked(table, activation) and _untested(table, activation):
        detail = "Test henchmen who are out of every hero's reach"
        option = Option("isolated", "Somebody is isolated", detail, MORE, Special(name=_TOPIC))
        yield FigureAction(option, 0, report)


def _untested(table: LegendsTable, activation: Activation) -> list[Trooper]:
    """The henchmen who would have to test now if they were isolated."""
    position = table.position
    if len(position.units[activation.unit].founders) == 1:
        return []
    return [
        figure
        for figure in position.present(activation.members)
        if figure.needs_a_hero
        if not (figure.tested or figure.halted or figure.cowed or table.foes(figure))
    ]


def _taken_as_linked(table: LegendsTable, activation: Activation) -> bool:
    """Whether the players are spared the question. A map is always measured."""
    unit = table.position.units[activation.unit]
    led = any(figure.is_hero for figure in table.position.present(unit.members))
    return led and unit.formed and not table.on_a_map


def _stands_fast(table: LegendsTable, straggler: _Straggler) -> bool:
    figure, tables = straggler.figure, table.tables
    near = tables.modifiers("isolation", {"friends": straggler.friends, "enemy": straggler.enemy})
    modifiers = figure.own_pluck(tables) + flag_bonus(tables, straggler.flag) + near
    throw = Throw(dice=table.roll(f"{figure.name} {Purpose.ISOLATED}", 2), modifiers=modifiers)
    return table.check(figure, Purpose.ISOLATED, tables.number("pluck.need"), throw)


def _measure(table: LegendsTable, survey: Survey, figure: Trooper) -> _Straggler:
    near, enough = map(table.tables.number, ("isolation.near", "isolation.company"))
    friends = sum(survey.apart(figure, other) <= near for other in table.position.friends(figure))
    enemy = any(survey.apart(figure, other) <= near for other in table.position.enemies(figure))
    return _Straggler(figure, friends >= enough, enemy, flag_over(table, figure))


def _ask_who_is_isolated(table: LegendsTable, henchmen: Sequence[Trooper]) -> list[_Straggler]:
    """At an own table, one question does for the whole posse."""
    position, number, first = table.position, table.tables.number, henchmen[0]
    near, flags = number("isolation.near"), flags_for(table, first)
    led = bool(heroes_for(position, first))
    enough = len(position.friends(first)) >= number("isolation.company")

    # With no hero left they are all isolated, and are most likely still together.
    label = f"Who has {number('isolation.company')} friends within {near}″?"
    fields = [
        *[figures_field(WHO, "Who is isolated?", henchmen)] * led,
        *[figures_field(_FRIENDS, label, henchmen, ticked=not led)] * enough,
        figures_field(_ENEMY, f"Who has an enemy within {near}″?", henchmen),
    ]
    for flag in flags:
        label = f"Who is within {flag.reach}″ of a {title_of(flag.role).lower()}?"
        fields.append(figures_field(flag.role, label, henchmen, ticked=not led))
    form = Form("Isolated figures", tuple(fields))
    options = (
        Option(NO, "Nobody" if led else "Together, no enemy near"),
        Option(YES, "Name them" if led else "Otherwise…", form=form),
    )
    answer = table.ask(Question(first.seat, _TOPIC, _prompt(table, led), options))
    if answer.option == NO:
        answer = options[1].answer()

    isolated = picked(answer, WHO, henchmen) if led else henchmen
    position.unit_of(first).formed = not isolated

    def straggler(figure: Trooper) -> _Straggler:
        served = (
            flag.role
            for flag in flags
            if figure.id in answer.several(flag.role) or flag.role in figure.figure.roles
        )
        friends, enemy = (figure.id in answer.several(key) for key in (_FRIENDS, _ENEMY))
        return _Straggler(figure, friends, enemy, next(served, None))

    return list(map(straggler, isolated))


def _prompt(table: LegendsTable, led: bool) -> str:
    if not led:
        return "With no hero to look to, every henchman is isolated. How do they stand?"
    link, officer, major = (table.tables.number(f"pluck.{k}") for k in ("link", "officer", "major"))
    return (
        "Is any henchman isolated?\n"
        f"He is not if {link}″ links join him to a hero of his posse, or if a Sergeant or "
        f"Lieutenant is within {officer}″, or a Major within {major}″."
    )
