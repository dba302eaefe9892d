"""The Major's swap of two posses' cards, and his keeping up with the leader that he joins."""

from collections.abc import Iterator
from functools import partial

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.events import CardsSwapped, drawn_by
from rules.books.legends_acw.position import Activation, Unit
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.deeds import Deed
from rules.engine.questions import MORE, Answer, Option, Question


def swaps(table: LegendsTable, activation: Activation, seat: int) -> Iterator[Deed]:
    """What a seat's Majors can do with the card that has just been called."""
    position, field = table.position, table.battlefield
    called = position.units[activation.unit]
    if activation.heroic or activation.begun or called.swapped:
        return
    friendly = position.side_of_unit(called)
    waiting = [unit for unit in position.waiting() if position.side_of_unit(unit) == friendly]
    for own in (unit for unit in waiting if unit.seat == seat):
        for major in position.present(own.members):
            free = major.fresh and not (major.surprised or field.foes(major))
            for other in waiting if major.rank is Rank.MAJOR and free else ():
                if other is not own and not other.swapped:
                    yield from _swaps(table, major, called, other)


def _swaps(table: LegendsTable, major: Trooper, called: Unit, other: Unit) -> Iterator[Deed]:
    position = table.position
    leaders = [position.present(unit.members)[0] for unit in (called, other)]

    def swap(leader: Trooper, _: Answer) -> None:
        called.card, other.card = other.card, called.card
        called.swapped = other.swapped = True
        called.called = False
        position.activations.clear()
        table.tell(CardsSwapped(figure=major.id, order=(drawn_by(other), drawn_by(called))))
        table.battlefield.join(major, leader)
        major.joined, major.halted, major.fired = leader.id, True, True

    if any(leader.rank >= major.rank for leader in leaders):
        return
    reach = table.tables.number("majors.reach")
    for leader, second in (leaders, leaders[::-1]):
        if table.battlefield.may_swap(major, leader, second):
            option = Option(
                f"swap-{major.id}-{leader.id}-{second.id}",
                f"Swap cards with {other.name}, joining {leader.name}",
                f"{major.name}'s whole turn. Both leaders must be within {reach}″",
                MORE,
            )
            yield Deed(option, 0, partial(swap, leader))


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
