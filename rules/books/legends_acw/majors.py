"""The Major's swap of two posses' cards, and his keeping up with the leader that he joins."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.climbing import WALL, climb_as_stated, wall_in_the_way
from rules.books.legends_acw.events import CardsSwapped, Joined, SwapFailed, drawn_by
from rules.books.legends_acw.moves import spend_move
from rules.books.legends_acw.position import Activation, Unit
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.routes import clear_ends
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import go, go_toward
from rules.engine.intents import Special
from rules.engine.questions import MORE, Answer, Option, Question
from rules.ground.declared_ground import DeclaredGround
from rules.ground.naming import NO, TOPIC
from rules.ground.survey import Survey
from rules.skirmish.actions import FigureAction


@dataclass(frozen=True, slots=True)
class Swap:
    """A swap of two posses' cards, with the leader that the Major joins to make it."""

    option: Option
    major: Trooper
    leader: Trooper
    earlier: Unit
    later: Unit


def swaps(table: LegendsTable, activation: Activation, seat: int) -> Iterator[FigureAction]:
    for swap in open_swaps(table, activation, seat):
        yield FigureAction(swap.option, 0, partial(_swap, table, swap))


def open_swaps(table: LegendsTable, activation: Activation, seat: int) -> Iterator[Swap]:
    """The swaps open to a seat's Majors: of the card just called, or any two on their own card."""
    position = table.position
    if activation.heroic or activation.begun:
        return
    called = position.units[activation.unit]
    side = position.side_of_unit(called)
    friendly = [called, *(u for u in position.waiting() if position.side_of_unit(u) == side)]
    for own in (unit for unit in friendly if unit.seat == seat):
        others = [unit for unit in friendly if unit is not own and not unit.swapped]
        for major in (f for f in position.present(own.members) if f.rank is Rank.MAJOR):
            free = major.fresh and not (major.surprised or table.foes(major))
            for earlier, later in combinations(others, 2):
                if free and (own is called or earlier is called):
                    yield from _swaps(table, major, earlier, later)


def _swaps(table: LegendsTable, major: Trooper, earlier: Unit, later: Unit) -> Iterator[Swap]:
    leaders = [table.position.present(unit.members)[0] for unit in (earlier, later)]
    if any(leader.rank >= major.rank for leader in leaders):
        return
    reach = table.tables.number("majors.reach")
    whose = "cards with" if earlier.called else f"the cards of {earlier.name} and"
    for leader, second in (leaders, leaders[::-1]):
        if _may_swap(table, major, leader, second):
            key = f"swap-{major.id}-{leader.id}-{second.id}"
            option = Option(
                key,
                f"Swap {whose} {later.name}, joining {leader.name}",
                f"{major.name}'s whole turn. He needs both leaders within {reach}″",
                MORE,
                Special(name=key),
            )
            yield Swap(option, major, leader, earlier, later)


def _swap(table: LegendsTable, swap: Swap, _: Answer) -> None:
    position, major, leader = table.position, swap.major, swap.leader
    earlier, later = swap.earlier, swap.later
    if major.id in position.activations[0].members:
        position.activations[0].begin()
    _join(table, major, leader)
    if not (major.standing and table.ground.touching(major, leader)):
        table.tell(SwapFailed(figure=major.id, leader=leader.id))
        return
    major.joined, major.halted, major.fired = leader.id, True, True
    earlier.card, later.card = later.card, earlier.card
    earlier.swapped = later.swapped = True
    if earlier.called:
        earlier.called = False
        position.activations.clear()
    table.tell(CardsSwapped(figure=major.id, order=(drawn_by(later), drawn_by(earlier))))


def offer_allied_swaps(table: LegendsTable, activation: Activation) -> None:
    """Ask each team-mate whose Major could swap the card that has just been called."""
    position = table.position
    for seat in position.seats_in_play():
        if seat.number != position.units[activation.unit].seat:
            actions = {
                action.option.key: action for action in swaps(table, activation, seat.number)
            }
            stay = Option(NO, interrupts.SWAP.usual)
            question = interrupts.SWAP.question(
                seat.number,
                "Does your Major give this card to another posse?",
                (stay, *(action.option for action in actions.values())),
            )
            if action := actions.get((answer := table.ask(question)).option):
                action.do(answer)
                return


def keep_up(table: LegendsTable, activation: Activation) -> None:
    """Offer each attached Major one more move, with which to stay beside his leader."""
    position = table.position
    for major in position.standing():
        if not major.joined or major.kept_up or major.joined not in activation.members:
            continue
        leader = position.fighter(major.joined)
        left_behind = leader.standing and leader.halted and not table.ground.touching(major, leader)
        if left_behind and not table.foes(major):
            major.kept_up = True
            prompt = f"Does {major.name} keep up with {leader.name}?"
            if table.chooses_to(major, interrupts.KEEP_UP, prompt):
                major.moved, major.halted = 0, False
                _join(table, major, leader)
                major.halted = True


def _may_swap(table: LegendsTable, major: Trooper, joining: Trooper, other: Trooper) -> bool:
    """Whether both leaders may be near enough, and the Major could get to the first."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return True
    farther = max(ground.survey.apart(major, leader) for leader in (joining, other))
    near = farther <= table.tables.number("majors.reach")
    return near and _square_beside(ground.survey, major, joining) is not None


def _square_beside(survey: Survey, major: Trooper, leader: Trooper) -> int | None:
    around = survey.field.paths.neighbours[survey.node(leader)]
    ends = clear_ends(survey, major, major.inches_left(survey.tables))
    return next((node for node in ends if node in around), None)


def _join(table: LegendsTable, major: Trooper, leader: Trooper) -> None:
    """Move a Major into contact with a leader, or as near as a move takes him."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        if not ground.touching(major, leader):
            _join_as_stated(table, ground, major, leader)
    elif (end := _square_beside(ground.survey, major, leader)) is not None:
        go(table, ground.survey, major, end)
    else:
        go_toward(table, ground.survey, major, leader)


def _join_as_stated(
    table: LegendsTable, ground: DeclaredGround, major: Trooper, leader: Trooper
) -> None:
    table.rise([major])
    spend_move(ground, major)
    table.doubt_links(major)
    table.tell(Joined(figure=major.id, leader=leader.id))
    options = (Option(NO, "The way is clear"), wall_in_the_way([major]))
    prompt = f"Must {major.name} climb to reach {leader.name}?"
    answer = table.ask(Question(major.seat, TOPIC, prompt, options))
    if not (answer.option == WALL and climb_as_stated(table, [major], answer)):
        ground.said.state_touching(major, leader)
