"""Plays a scenario's events: tries their conditions, and carries out their effects."""

from collections.abc import Sequence

from rules.engine.position import NOBODY, Ending, Status
from rules.ground.map_ground import MapGround
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.scenarios import cast, things
from rules.skirmish.scenarios.conditions import Cue, met
from rules.skirmish.scenarios.events import (
    Feat,
    Fulfilled,
    Happened,
    LightChanged,
    PeaceEnded,
    Scattered,
)
from rules.skirmish.scenarios.objective import Happening
from rules.skirmish.scenarios.scenario_table import ScenarioTable
from rules.skirmish.scenarios.schema import Conduct, Event
from rules.skirmish.scenarios.upkeep import keep_up
from rules.skirmish.scenarios.whereabouts import all_of, ask_after

_A_SCAMPER = 6
"""The inches that a bystander runs in a turn."""


def review(table: ScenarioTable, cue: Cue = Cue.BETWEEN_STEPS) -> None:
    """Let every event happen whose condition holds, and then those that follow from them."""
    position = table.position
    objective, script = position.objective, position.objective.script
    if cue is Cue.TURN_BEGINS:
        _pass_the_time(table)
    if not (script.events or objective.lots) or position.result or position.deploying:
        return
    things.drop_from_the_fallen(table)
    ending = cue is Cue.TURN_ENDS
    ask_after(table, [figure for figure in position.standing() if ending or figure.burden])
    while True:
        before = len(objective.history)
        things.deliver(table)
        for number in range(len(script.events)):
            is_open = objective.is_open(number) and not position.result
            if is_open and (figures := met(position, number, cue)) is not None:
                happen(table, number, figures)
        if len(objective.history) == before:
            break
        cue = Cue.BETWEEN_STEPS
    keep_up(position)


def happen(table: ScenarioTable, number: int, figures: Sequence[AnySkirmisher]) -> None:
    """Carry out an event's effects. `figures` are those that set it off."""
    position, objective = table.position, table.position.objective
    event, doer = objective.script.events[number], next(iter(figures), None)
    if gainer := objective.script.gainer(event):
        side = objective.sides.get(gainer)
    else:
        side = position.side_of(doer) if doer and doer.seat != NOBODY else None
    key = doer.id if doer else None
    objective.history.append(Happening(event=number, turn=position.turn, side=side, figure=key))
    table.tell(Fulfilled(event=number, figure=key, side=side))
    _change_the_scene(table, event, doer)
    for figure in figures if event.leaves else ():
        things.carry_off(position, figure)
        table.put_out(figure, Status.AWAY)
    if (winner := objective.sides.get(event.win)) and not position.has_conceded(winner):
        position.conclude(Ending.OBJECTIVE, winner)


def _change_the_scene(table: ScenarioTable, event: Event, doer: AnySkirmisher | None) -> None:
    position = table.position
    if event.light and event.light is not position.light:
        position.light = event.light
        table.tell(LightChanged(light=event.light))
    if event.ends_peace and position.is_at_peace:
        position.end_the_peace()
        table.tell(PeaceEnded())
    for name in event.enter:
        cast.enter(table, position.objective.script.entry(name))
    for prisoner in (figure for name in event.free for figure in all_of(position, name)):
        if prisoner.status is Status.CAPTIVE and not position.seats[prisoner.seat].withdrawn:
            prisoner.status = Status.STANDING
            table.tell(Happened(figure=prisoner.id, feat=Feat.FREED))
    for name in event.reveal:
        things.uncover(table, name, doer)


def _pass_the_time(table: ScenarioTable) -> None:
    """Surprise wears off, and once there has been shooting, bystanders who flee do so."""
    position, ground = table.position, table.ground
    for figure in position.fighters:
        figure.surprised &= position.turn <= 1
    shooters = [figure for figure in position.standing() if figure.fired_in]
    for figure in position.standing(NOBODY) if shooters else ():
        if figure.acts is not Conduct.FLEES:
            continue
        if isinstance(ground, MapGround):
            guns, apart = list(map(ground.survey.node, shooters)), ground.field.apart
            ends = ground.survey.ends(figure, _A_SCAMPER)
            ground.walk(
                figure, max(ends, key=lambda n: min(apart(n, gun) for gun in guns)), _A_SCAMPER
            )
        else:
            ground.forget(figure)
            table.tell(Scattered(figure=figure.id, inches=_A_SCAMPER))
