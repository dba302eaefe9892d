"""The Major's swap of two posses' cards, and his keeping up with the leader that he joins."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.events import CardsSwapped, SwapFailed, drawn_by
from rules.books.legends_acw.position import Activation, Unit
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import MORE, Answer, Option, Question
from rules.skirmish.actions import FigureAction


def swaps(table: LegendsTable, activation: Activation, seat: int) -> Iterator[FigureAction]:
    """The swaps open to a seat's Majors: of the card just called, or any two on their own card."""
    position, field = table.position, table.battlefield
    if activation.heroic or activation.begun:
        return
    called = position.units[activation.unit]
    side = position.side_of_unit(called)
    friendly = [called, *(u for u in position.waiting() if position.side_of_unit(u) == side)]
    for own in (unit for unit in friendly if unit.seat == seat):
        others = [unit for unit in friendly if unit is not own and not unit.swapped]
        for major in (f for f in position.present(own.members) if f.rank is Rank.MAJOR):
            free = major.fresh and not (major.surprised or field.foes(major))
            for earlier, later in combinations(others, 2):
                if free and (own is called or earlier is called):
                    yield from _swaps(table, major, earlier, later)


def _swaps(
    table: LegendsTable, major: Trooper, earlier: Unit, later: Unit
) -> Iterator[FigureAction]:
    leaders = [table.position.present(unit.members)[0] for unit in (earlier, later)]
    if any(leader.rank >= major.rank for leader in leaders):
        return
    reach = table.tables.number("majors.reach")
    whose = "cards with" if earlier.called else f"the cards of {earlier.name} and"
    for leader, second in (leaders, leaders[::-1]):
        if table.battlefield.may_swap(major, leader, second):
            option = Option(
                f"swap-{major.id}-{leader.id}-{second.id}",
                f"Swap {whose} {later.name}, joining {leader.name}",
                f"{major.name}'s whole turn. He needs both leaders within {reach}″",
                MORE,
            )
            yield FigureAction(option, 0, partial(_swap, table, major, leader, (earlier, later)))


def _swap(
    table: LegendsTable, major: Trooper, leader: Trooper, units: tuple[Unit, Unit], _: Answer
) -> None:
    position, (earlier, later) = table.position, units
    if major.id in position.activations[0].members:
        position.activations[0].begin()
    table.battlefield.join(major, leader)
    if not (major.standing and table.battlefield.beside(major, leader)):
        table.tell(SwapFailed(figure=major.id, leader=leader.id))
        return
    major.joined, major.halted, major.fired = leader.id, True, True
    earlier.card, later.card = later.card, earlier.card
    earlier.swapped = later.swapped = True
    if earlier.called:
        earlier.called = False
        position.activations.clear()
    table.tell(CardsSwapped(figure=major.id, order=(drawn_by(later), drawn_by(earlier))))


def hear_allied_majors(table: LegendsTable, activation: Activation) -> None:
    """A player's own Majors are among the posse's orders. A team-mate's must be asked."""
    position = table.position
    for seat in position.seats_in_play():
        if seat.number != position.units[activation.unit].seat:
            deeds = {deed.option.key: deed for deed in swaps(table, activation, seat.number)}
            stay = Option(interrupts.NO, interrupts.SWAP.usual)
            question = Question(
                seat.number,
                interrupts.SWAP.topic,
                "Does your Major give this card to another posse?",
                (stay, *(deed.option for deed in deeds.values())),
                interrupt=interrupts.SWAP,
            )
            if deed := deeds.get((answer := table.ask(question)).option):
                deed.do(answer)
                return


def keep_up(table: LegendsTable, activation: Activation) -> None:
    """An attached Major has one more move, with which to stay beside his leader."""
    position, field = table.position, table.battlefield
    for major in position.standing():
        if not major.joined or major.kept_up or major.joined not in activation.members:
            continue
        leader = position.fighter(major.joined)
        if (
            leader.standing
            and leader.halted
            and not (field.beside(major, leader) or field.foes(major))
        ):
            major.kept_up = True
            prompt = f"Does {major.name} keep up with {leader.name}?"
            if table.chooses_to(major, interrupts.KEEP_UP, prompt):
                major.moved, major.halted = 0, False
                field.join(major, leader)
                major.halted = True
