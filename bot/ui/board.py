"""A view of a fight on a map, as a Board to draw."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.art.board import Board, Shot, Standing, Trail
from bot.art.framing import window_on
from bot.art.markers import Exposure
from bot.art.tokens import Badge, Token
from bot.traces import Trace
from bot.ui.marks import marks_of
from rules.engine.intents import Shoot
from rules.engine.plans import Offers
from rules.engine.position import AnyPosition, Fighter
from rules.engine.view import View
from rules.ground.placement import placement_of
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.maps.squares import Block, Square
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition, SkirmishPosition
from rules.skirmish.scenarios.schema import Look, Scenario

_NEAR = 16
"""The inches within which a figure that has no target is framed with its nearest enemy."""


def board_of(
    view: View, offers: Offers | None = None, traces: Sequence[Trace] = (), *, whole: bool = False
) -> Board | None:
    """The map as a view shows it, framed on the action unless `whole`. None at an own table."""
    position, placed = view.position, placement_of(view.position)
    if placed is None or not isinstance(position, SkirmishPosition):
        return None
    survey = Survey(position, placed, view.book.tables)
    actor, reach = _actor_and_reach(position, survey, offers)
    if any(question.interrupt for question in view.questions):
        reach = []  # The figure that is up is not the one that is being asked about.
    board = _board(position, survey, actor, offers.targets if offers else ())
    return board.model_copy(
        update={
            "window": None if whole else _window(view, survey, actor, offers, reach, traces),
            "pins": offers.pins if offers else (),
            "shading": _shading(survey, position.enemies(actor), reach, actor) if actor else {},
            "trails": _trails(position, traces),
            "shots": _shots(traces),
        }
    )


def sight_of(view: View, watcher: Fighter) -> Board:
    """The whole map, with every square shaded by how much one figure sees of it."""
    position, placed = view.position, placement_of(view.position)
    assert placed is not None and isinstance(position, SkirmishPosition)
    survey = Survey(position, placed, view.book.tables)
    shading = _shading(survey, [watcher], sorted(survey.field.standable), None)
    return _board(position, survey, watcher, ()).model_copy(update={"shading": shading})


def ring_of(position: AnyPosition, figure: Fighter) -> int:
    """The place of a figure's player among those of its side."""
    side = position.side_of(figure)
    return sum(seat.side == side and seat.number < figure.seat for seat in position.seats)


def _actor_and_reach(
    position: AnySkirmishPosition, survey: Survey, offers: Offers | None
) -> tuple[Fighter | None, list[int]]:
    """The figure that is up, with the nodes that its plans reach, or else that one move does."""
    if offers:
        return position.fighter(offers.figure), [survey.field.nodes[n] for n in offers.reach]
    acting = None if position.result else position.acting(survey.tables)
    if acting is None:
        return None, []
    actor, inches = acting
    return actor, survey.ends(actor, inches)[1:] if actor.standing else []


def _board(
    position: AnySkirmishPosition, survey: Survey, active: Fighter | None, targets: Sequence[str]
) -> Board:
    """The figures and the markers that are on the table."""
    placed, script, marks = survey.placed, position.objective.script, marks_of(position.fighters)
    # When nobody is due, as in a phase that all figures share, having acted tells nothing.
    in_turns = not position.result and any(map(position.is_due, position.standing()))

    def standing(figure: AnySkirmisher) -> Standing:
        is_active = active is not None and figure.id == active.id
        token = Token(
            mark=marks[figure.id],
            side=position.side_of(figure),
            ring=ring_of(position, figure),
            posture=figure.posture,
            wounds=figure.hurt,
            badges=_badges(figure, survey, script),
            acted=in_turns and not is_active and not position.is_due(figure),
        )
        stand, targeted = placed.stands[figure.id], figure.id in targets
        return Standing(
            token=token,
            square=stand.square,
            facing=stand.facing,
            active=is_active,
            targeted=targeted,
        )

    fallen = [figure for figure in position.fighters if figure.status.fallen]
    loose = (lot for lot in position.objective.lots if lot.is_loose)
    lying = {lot.square: script.thing(lot.name).looks for lot in loose}
    return Board(
        map=placed.map,
        figures=tuple(standing(f) for f in position.fighters if f.takes_up_room),
        fallen=tuple((position.side_of(f), placed.stands[f.id].square) for f in fallen),
        aims=tuple(
            (position.side_of(f), f.aim_square) for f in position.standing() if f.aim_square
        ),
        light=position.light,
        objectives=tuple(square for square in placed.pins.values() if square not in lying),
        things=tuple((look, square) for square, look in lying.items()),
        dangers=tuple(stick.spot.square for stick in position.sticks),
    )


def _badges(figure: AnySkirmisher, survey: Survey, script: Scenario) -> tuple[Badge, ...]:
    load = script.thing(figure.burden).looks if figure.burden else None
    worn = {
        Badge.UNNERVED: figure.unnerved,
        Badge.GUN_OUT: figure.gun_is_out,
        Badge.LADEN: load is Look.LOOT,
        Badge.DROVING: load is Look.CATTLE,
        Badge.ON_ROOF: survey.field.on_roof(survey.node(figure)),
    }
    return tuple(badge for badge, is_worn in worn.items() if is_worn)


def _shading(
    survey: Survey, watchers: Iterable[Fighter], nodes: Sequence[int], mover: Fighter | None
) -> dict[Exposure, tuple[str, ...]]:
    """Squares by their exposure. Of a roof and the room under it, the mover's level is shown."""
    field = survey.field
    aloft = mover is not None and field.on_roof(survey.node(mover))
    preferred_last = sorted(nodes, key=lambda node: field.on_roof(node) == aloft)
    shown = list({field.squares[node]: node for node in preferred_last}.values())
    shares = survey.hidden_from(list(map(survey.node, watchers)), shown) if shown else []
    shading = defaultdict(list)
    for node, share in zip(shown, shares, strict=True):
        exposure = {0: Exposure.OPEN, HIDDEN: Exposure.HIDDEN}.get(share, Exposure.COVER)
        shading[exposure].append(field.names[node])
    return {exposure: tuple(names) for exposure, names in shading.items()}


def _trails(position: AnyPosition, traces: Sequence[Trace]) -> tuple[Trail, ...]:
    return tuple(
        Trail(side=position.side_of(position.fighter(trace.figure)), squares=trace.squares)
        for trace in traces
        if trace.hit is None
    )


def _shots(traces: Sequence[Trace]) -> tuple[Shot, ...]:
    """Shots along the same line are drawn as one, which is a hit if any of them was."""
    hits = {trace.squares for trace in traces if trace.hit}
    lines = dict.fromkeys(trace.squares for trace in traces if trace.hit is not None)
    return tuple(Shot(start=line[0], end=line[-1], hit=line in hits) for line in lines)


def _window(
    view: View,
    survey: Survey,
    actor: Fighter | None,
    offers: Offers | None,
    reach: Sequence[int],
    traces: Sequence[Trace],
) -> Block | None:
    """A window on the actor and on whatever it must choose among, with the news if that fits."""
    if actor is None:
        return None
    position, field = view.position, survey.field

    def squares(figures: Iterable[Fighter]) -> list[Square]:
        return [field.squares[survey.node(figure)] for figure in figures]

    def named(names: Iterable[str]) -> list[Square]:
        return [field.squares[field.nodes[name]] for name in names]

    enemies = sorted(position.enemies(actor), key=lambda enemy: survey.apart(actor, enemy))
    asked = [position.fighter(question.figure) for question in view.questions if question.figure]
    in_reach = [field.squares[node] for node in reach]
    targets = [enemy for enemy in enemies if offers and enemy.id in offers.targets]
    if offers:
        on_buttons = [enemy for enemy in targets if enemy.id in _targets_on_buttons(offers)]
        near = [enemy for enemy in enemies[:1] if survey.apart(actor, enemy) <= _NEAR]
        needed = [*named(offers.pins), *squares([*(targets[:1] or near), *on_buttons])]
    else:
        needed = [*in_reach, *squares([*asked, *enemies[:1]])]
    news = named(name for trace in reversed(traces) for name in trace.squares)
    wanted = [*squares(targets), *squares(enemies[:1]), *news, *in_reach]
    return window_on(field.compiled.whole, [*squares([actor]), *needed], wanted)


def _targets_on_buttons(offers: Offers) -> set[str | None]:
    intents = (offer.option.intent for offer in offers.listed if not offer.option.menu)
    return {intent.target for intent in intents if isinstance(intent, Shoot)}
