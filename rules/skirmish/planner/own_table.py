"""Plans at an own table: the usual pairs of actions, with at most one form for all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rules.engine.intents import Brawl, Intent, Move, Shoot
from rules.engine.plans import Offer, Plan
from rules.engine.questions import MORE, SHOOT_AT, Option
from rules.forms import MOST_FIELDS, Choice, Filled, Form, OneOf, Values
from rules.ground.declared_ground import DeclaredGround
from rules.narration.text import sentence
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.planner.appraisal import gain_along, reach_of
from rules.skirmish.planner.errands import errands_of
from rules.skirmish.planner.estimates import AnyEstimates, Salvo
from rules.skirmish.planner.matching import match
from rules.skirmish.planner.offering import Offering
from rules.skirmish.planner.wording import chance_of

_WAY = "way"
_MOST_BUTTONS = 4


@dataclass(frozen=True, slots=True)
class _Way:
    """A salvo, with any move that goes before it."""

    salvo: Salvo
    moves: tuple[Intent, ...] = ()

    @property
    def steps(self) -> tuple[Intent, ...]:
        return (*self.moves, *self.salvo.steps)

    @property
    def words(self) -> str:
        return sentence("move, " * bool(self.moves) + self.salvo.words)


def offers(offering: Offering) -> Iterator[Offer]:
    estimates = offering.estimates
    question, position = estimates.question, estimates.position
    shots = {option.target: option for option in reversed(question.options_to(Shoot))}
    known: list[tuple[float, Offer]] = []
    asking = []
    for target in position.enemies(estimates.figure):
        if ways := list(_ways(estimates, target)):
            known += _as_last_stated(offering, target, ways, shots.get(target.id))
            asking += _on_one_form(offering, target, ways)
        elif option := shots.get(target.id):
            asking.append(_as_it_is(offering, option))
    known.sort(key=lambda pair: -pair[0])
    errands = sorted(errands_of(estimates), key=lambda errand: -errand.worth)
    chores = [errand for errand in errands if errand.worth > 0 and not errand.beside][:1]
    moves = list(_moves(offering))[: estimates.marches_offered]
    yield from (offer for _, offer in known[: _MOST_BUTTONS - len(chores) - len(moves)])
    yield from moves
    yield from (
        offering.offer(Plan(steps=e.steps, then=e.then, exact=True), e.label) for e in chores
    )
    yield from asking
    yield from (_as_it_is(offering, o, MORE) for o in question.options_to(Move) if o.needs_form)
    for option in question.options_to(Brawl):
        yield _as_it_is(offering, replace(option, label=f"Brawl with {option.label}"), MORE)


def _ways(estimates: AnyEstimates, target: AnySkirmisher) -> Iterator[_Way]:
    """Every salvo from where the figure stands, and the first after its shortest move."""
    question, stretches = estimates.question, list(estimates.stretches(estimates.figure))
    ways = [_Way(salvo) for salvo in estimates.salvos(estimates.figure, target)]
    for stretch in [s for s in stretches if s.moves == 1 and not s.first][:1]:
        march = estimates.march(stretch)
        ways += [_Way(s, march) for s in estimates.salvos(stretch.after, target)][:1]
    shootable = any(option.target == target.id for option in question.options_to(Shoot))
    for way in ways:
        blocked = not (shootable or way.moves) and question.options_to(Shoot)
        if match(question, way.steps[0]) and not blocked:
            yield way


def _as_last_stated(
    offering: Offering, target: AnySkirmisher, ways: Sequence[_Way], shot: Option | None
) -> Iterator[tuple[float, Offer]]:
    """Salvos that need no form, each with its harm. A line that is only likely is spelt out."""
    estimates = offering.estimates
    ground, tables = estimates.table.ground, estimates.tables
    assert isinstance(ground, DeclaredGround)
    if (last := ground.said.sighting(estimates.figure, target)) is None:
        return
    line, name = last.line, estimates.names[target.id]
    for way in ways:
        form = estimates.shot_form(target, way.salvo)
        if way.moves or line.range > reach_of(way.salvo, tables) or not form or form.missing({}):
            continue
        facts = chance_of(way.salvo, way.salvo.shots[0].odds(tables, line).chance)
        plan = _plan(estimates, way, form.defaults())
        spelt_out = f"{estimates.span(line.range)}, {line.cover}?"
        label = f"{way.words} {name} · {facts if last.current else spelt_out}"
        offer = offering.offer(plan, label, intent=Shoot(target=target.id))
        yield gain_along(tables, way.salvo, line), offer


def _on_one_form(offering: Offering, target: AnySkirmisher, ways: Sequence[_Way]) -> list[Offer]:
    """One entry for the target, whose form also asks how. If it has no room, one for each way."""
    estimates = offering.estimates
    longest = max(ways, key=lambda way: reach_of(way.salvo, estimates.tables))
    if (form := estimates.shot_form(target, longest.salvo)) is None:
        return []
    intent, detail = Shoot(target=target.id), ", ".join(target.condition())

    def read(usual: _Way, values: Values) -> Plan:
        way = ways[int(values.choice(_WAY))] if _WAY in values.values else usual
        measured = {key: value for key, value in values.values.items() if key != _WAY}
        # This way may not reach as far as the one that the form is for.
        if (own := estimates.shot_form(target, way.salvo)) and not own.missing(measured):
            own.read(measured)
        return _plan(estimates, way, measured)

    if len(ways) > 1 and len(form.fields) < MOST_FIELDS:
        choices = tuple(
            Choice(str(n), f"{way.words} {target.name}", sentence(way.salvo.timing))
            for n, way in enumerate(ways)
        )
        hint = "If there is a move, make it before you measure." * any(way.moves for way in ways)
        how = OneOf(_WAY, "How?", choices, "0", hint)
        option = Option(target.id, f"{target.name}…", detail, SHOOT_AT, intent)
        whole = Form(form.title, (how, *form.fields))
        return [offering.with_form(option, whole, partial(read, ways[0]))]
    return [
        offering.with_form(
            Option(f"{target.id}-{n}", f"{way.words} {target.name}", detail, SHOOT_AT, intent),
            form,
            partial(read, way),
        )
        for n, way in enumerate(ways)
    ]


def _plan(estimates: AnyEstimates, way: _Way, values: dict[str, Filled]) -> Plan:
    return Plan(steps=way.steps, then=estimates.afterwards, exact=True, values=values)


def _moves(offering: Offering) -> Iterator[Offer]:
    """The whole activation spent on moving, the longest way first."""
    estimates = offering.estimates
    stretches = [stretch for stretch in estimates.stretches(estimates.figure) if stretch.moves]
    for stretch in sorted(stretches, key=lambda s: -s.moves * s.inches):
        steps = (*stretch.first, *estimates.march(stretch))
        found = match(estimates.question, steps[0])
        form = found and found.option.form
        if found and not (form and form.missing({})):
            words = [stretch.words, f"move {estimates.table.span(stretch.moves * stretch.inches)}"]
            values = form.defaults() if form else {}
            plan = Plan(steps=steps, then=estimates.afterwards, exact=True, values=values)
            yield offering.offer(plan, sentence(", ".join(filter(None, words))), intent=Move())


def _as_it_is(offering: Offering, option: Option, menu: str = SHOOT_AT) -> Offer:
    """A single action, after which the player is asked again."""
    assert option.intent is not None
    plan, option = Plan(steps=(option.intent,), then=None, exact=True), replace(option, menu=menu)
    if option.form is None or option.settled:
        return offering.offer(plan, option.label, option.detail, menu, option.intent)
    return offering.with_form(
        option, option.form, lambda values: plan.model_copy(update={"values": values.values})
    )
