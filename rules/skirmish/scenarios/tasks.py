"""What a scenario lets a figure spend an action on."""

from collections.abc import Iterator
from functools import partial

from rules.content.catalogue import SkillId
from rules.engine.intents import Intent, Interact, Special
from rules.engine.position import NOBODY
from rules.engine.questions import MORE, Answer, Option
from rules.ground.naming import name_them
from rules.ground.placement import placement_of
from rules.narration.text import sentence
from rules.skirmish.actions import FigureAction
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios import things
from rules.skirmish.scenarios.director import happen
from rules.skirmish.scenarios.events import Feat, Happened, Laboured
from rules.skirmish.scenarios.interests import interests
from rules.skirmish.scenarios.library import as_overridden
from rules.skirmish.scenarios.objective import Lot
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.scenario_table import ScenarioTable
from rules.skirmish.scenarios.whereabouts import is_one_of, may_be_there
from rules.skirmish.skill_events import SkillUsed

DRAW_IRON = Special(name="draw-iron")
_OLD_KEYS = ("get-away", "force")
"""The names of events that are also their options' keys, as they are in stored fights."""


def tasks(table: ScenarioTable, figure: AnySkirmisher) -> Iterator[FigureAction]:
    position = table.position
    if figure.seat == NOBODY:
        return
    for number, event in enumerate(position.objective.script.events):
        when = event.when
        if may_do(position, figure, number) and (
            not when.at or may_be_there(position, figure, when.at)
        ):
            need = _need(table, number)
            facts = [when.at and f"at {place_words(when.at)}", need and f"needs {need} on 2d6"]
            detail = sentence(", ".join(fact for fact in facts if fact))
            intent = intent_to_do(position, figure, number)
            key = event.name if event.name in _OLD_KEYS else f"task-{number}"
            option = Option(key, sentence(when.does), detail, intent=intent)
            yield FigureAction(option, 1, partial(_do, table, figure, number))
    near = (lot for lot in position.objective.lots if may_take(position, figure, lot))
    for lot in {
        lot.name: lot for lot in near if things.is_within_reach(position, figure, lot)
    }.values():
        intent = intent_to_take(position, figure, lot.name)
        option = Option(
            _key_to_take(position, lot.name), f"Take {lot.name}", "Within reach", intent=intent
        )
        yield FigureAction(option, 1, partial(_take, table, figure, lot))
    if figure.peace_bound:
        warning = "Everyone may then shoot, and you lose if time runs out"
        option = Option(DRAW_IRON.name, "Draw iron", warning, MORE, DRAW_IRON)
        yield FigureAction(option, 1, partial(_draw_iron, table, figure))


def may_do(position: AnySkirmishPosition, figure: AnySkirmisher, number: int) -> bool:
    """Whether an event is a task that is open to a figure, wherever it stands."""
    objective = position.objective
    event = objective.script.events[number]
    found_already = event.reveal and not any(
        t.hidden for t in objective.lots if t.name in event.reveal
    )
    return (
        bool(event.when.does)
        and objective.is_open(number)
        and is_one_of(position, figure, event.when.by)
        and event.when.with_ in ("", figure.burden)
        and not (found_already and not event.is_an_objective)
    )


def may_take(position: AnySkirmishPosition, figure: AnySkirmisher, lot: Lot) -> bool:
    only = position.objective.script.thing(lot.name).for_
    return lot.is_loose and not figure.burden and is_one_of(position, figure, only)


def wanted_by(position: AnySkirmishPosition, figure: AnySkirmisher) -> frozenset[int]:
    """The events that a figure's side has reason to bring about."""
    objective = position.objective
    return interests(objective.script, objective.name_of(position.side_of(figure)))


def intent_to_do(position: AnySkirmishPosition, figure: AnySkirmisher, number: int) -> Intent:
    if number not in wanted_by(position, figure):
        return Special(name=f"task-{number}")
    return Interact(task=f"task-{number}", wins=_wins_outright(position, number))


def intent_to_take(position: AnySkirmishPosition, figure: AnySkirmisher, thing: str) -> Intent:
    events, key = position.objective.script.events, _key_to_take(position, thing)
    useful = any(
        events[number].when.thing == thing
        and is_one_of(position, figure, events[number].when.by)
        and position.objective.is_possible(number)
        for number in wanted_by(position, figure)
    )
    return Interact(task=key) if useful else Special(name=key)


def last_chance(table: ScenarioTable) -> None:
    """As time runs out, whoever could win by one action is taken to have done so."""
    position = table.position
    for number, event in enumerate(position.objective.script.events):
        place = event.when.at
        if position.result or not (place and _wins_outright(position, number)):
            continue
        able = [
            figure
            for figure in position.standing()
            if may_do(position, figure, number)
            and number in wanted_by(position, figure)
            and may_be_there(position, figure, place)
        ]
        if able and not placement_of(position):
            prompt = f"Time is up. Who has reached {place_words(place)}?"
            able = name_them(table, able[0].seat, able, prompt, "Who is there?")
        if able:
            happen(table, number, able[:1])


def _wins_outright(position: AnySkirmishPosition, number: int) -> bool:
    event = position.objective.script.events[number]
    return bool(event.win) and not (event.when.roll or event.when.lock or event.when.count)


def _key_to_take(position: AnySkirmishPosition, thing: str) -> str:
    number = [each.name for each in position.objective.script.things].index(thing)
    return f"lift-{number}" if number else "lift"


def _need(table: ScenarioTable, number: int) -> int | None:
    objective = table.position.objective
    when = objective.script.events[number].when
    return (
        as_overridden(table.tables, objective.scenario, "lock", when.lock)
        if when.lock
        else when.roll
    )


def _do(table: ScenarioTable, figure: AnySkirmisher, number: int, _: Answer) -> None:
    objective = table.position.objective
    if not _succeeds(table, figure, number):
        return
    done = objective.tries.pop(number, 0) + 1
    if done < (objective.script.events[number].when.count or 1):
        objective.tries[number] = done
        table.tell(Laboured(figure=figure.id, event=number, done=done))
    else:
        happen(table, number, [figure])


def _succeeds(table: ScenarioTable, figure: AnySkirmisher, number: int) -> bool:
    when = table.position.objective.script.events[number].when
    if (need := _need(table, number)) is None:
        return True
    if when.lock and figure.dynamite and figure.figure.has(SkillId.POWDER_MAN):
        figure.dynamite -= 1
        table.tell(SkillUsed(figure=figure.id, skill=SkillId.POWDER_MAN))
        return True
    deft = bool(when.lock) and figure.figure.has(SkillId.SAFECRACKER)
    modifiers = table.tables.modifiers("skills", {"safecracker": deft})
    return table.attempt(figure, f"to {when.does[0].lower()}{when.does[1:]}", need, modifiers)


def _take(table: ScenarioTable, figure: AnySkirmisher, lot: Lot, _: Answer) -> None:
    position = table.position
    things.pick_up(lot, figure)
    table.tell(Happened(figure=figure.id, feat=Feat.LIFTED, prize=lot.name))
    for number, event in enumerate(position.objective.script.events):
        meant = event.when.takes == lot.name and is_one_of(position, figure, event.when.by)
        if meant and position.objective.is_open(number) and not position.result:
            happen(table, number, [figure])


def _draw_iron(table: ScenarioTable, figure: AnySkirmisher, _: Answer) -> None:
    position = table.position
    position.end_the_peace()
    position.favoured = next(side for side in position.sides if side != position.side_of(figure))
    table.tell(Happened(figure=figure.id, feat=Feat.DREW))
