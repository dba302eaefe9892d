"""What each special deal asks of its player, and what it then does."""

from collections.abc import Sequence

from rules.books.battleground.events import Befell, BonusGiven, DealUnused, Fortune
from rules.books.battleground.position import (
    Activation,
    BattlegroundPosition,
    Character,
    Marker,
)
from rules.books.battleground.table import BattlegroundTable
from rules.deals import SpecialDeal
from rules.engine.position import Posture, Status
from rules.forms import Choice, Field, OneOf, Several, Values
from rules.gunfight.bravery import face_fear
from rules.gunfight.chores import make_ready
from rules.skirmish.forced_moves import take_cover

_MARKERS = "markers"


def choices(table: BattlegroundTable, seat: int, deal: SpecialDeal) -> list[Field]:
    """What the player must decide. In each field the likeliest pick comes first."""
    position = table.position
    figures = sorted(position.standing(seat), key=_worth, reverse=True)
    marked = [figure for figure in figures if figure.markers]
    groups = sorted(position.groups_of(seat), key=lambda g: -len(position.members(g)))
    match deal:
        case SpecialDeal.PAIR:
            return _one_of(deal, "Who loses their markers?", _figures(marked))
        case SpecialDeal.TWO_PAIRS:
            return _two_pairs(table, figures, marked)
        case SpecialDeal.THREE_OF_A_KIND:
            picks = [Choice(group.members[0], position.label(group)) for group in groups]
            return _one_of(deal, "Which group gets a bonus action?", picks)
        case SpecialDeal.STRAIGHT:
            troubled = [g for g in groups if any(f.markers for f in position.members(g))]
            picks = [Choice(group.members[0], position.label(group)) for group in troubled]
            return _one_of(deal, "Which group loses its markers?", picks)
        case SpecialDeal.FOUR_OF_A_KIND:
            free = [f for f in position.posse(seat) if f.status is not Status.CAPTIVE]
            posse = sorted(free, key=_need, reverse=True)
            return _one_of(deal, "Who is restored, and acts at once?", _figures(posse))
        case _:
            return []


def apply(table: BattlegroundTable, seat: int, deal: SpecialDeal, chosen: Values) -> None:
    """Carry a deal out, or else say that it changed nothing."""
    told = len(table.events)
    _carry_out(table, seat, deal, chosen)
    if len(table.events) == told:
        table.tell(DealUnused(seat=seat, deal=deal))


def _carry_out(table: BattlegroundTable, seat: int, deal: SpecialDeal, chosen: Values) -> None:
    position = table.position
    posse = position.standing(seat)
    pick = chosen.choice(deal) if deal in chosen.values else None
    match deal:
        case SpecialDeal.PAIR if pick:
            table.unmark(position.fighter(pick))
        case SpecialDeal.TWO_PAIRS if pick == _MARKERS:
            for key, marker in map(str.split, chosen.several(_MARKERS)):
                table.unmark(position.fighter(key), [Marker(marker)])
        case SpecialDeal.TWO_PAIRS if pick:
            _give_bonus(table, [position.fighter(pick)])
        case SpecialDeal.THREE_OF_A_KIND if pick:
            _give_bonus(table, _group_of(position, pick))
        case SpecialDeal.STRAIGHT if pick:
            _unmark_all(table, _group_of(position, pick))
        case SpecialDeal.FLUSH:
            _reload_all(table, posse)
        case SpecialDeal.FOUR_OF_A_KIND if pick:
            _restore(table, position.fighter(pick))
        case SpecialDeal.ROYAL_FLUSH:
            _royal_flush(table, posse)
        case SpecialDeal.DEAD_MANS_HAND:
            _dead_mans_hand(table, posse)


def _two_pairs(
    table: BattlegroundTable, figures: Sequence[Character], marked: Sequence[Character]
) -> list[Field]:
    label = "Who gets the bonus action?"
    markers = tuple(Choice(f"{f.id} {m}", f"{f.name}: {m}") for f in marked for m in f.markers)
    if not markers:
        return _one_of(SpecialDeal.TWO_PAIRS, label, _figures(figures))
    most = table.tables.number("special-deals.markers")
    picks = [*_figures(figures), Choice(_MARKERS, "Nobody: remove markers instead")]
    first = tuple(choice.key for choice in markers[:most])
    return [
        *_one_of(SpecialDeal.TWO_PAIRS, label, picks),
        Several(_MARKERS, "If nobody, which markers?", markers, first, most),
    ]


def _one_of(deal: SpecialDeal, label: str, picks: Sequence[Choice]) -> list[Field]:
    return [OneOf(deal, label, tuple(picks), picks[0].key)] if picks else []


def _figures(figures: Sequence[Character]) -> list[Choice]:
    return [
        Choice(f.id, f.name, ", ".join(f.condition()) if f.standing else f.status) for f in figures
    ]


def _worth(figure: Character) -> int:
    return figure.figure.grade.level


def _need(figure: Character) -> tuple[bool, int, int]:
    return not figure.standing, figure.wounds * figure.standing, _worth(figure)


def _group_of(position: BattlegroundPosition, key: str) -> list[Character]:
    return next(position.members(group) for group in position.groups if key in group.members)


def _give_bonus(table: BattlegroundTable, figures: Sequence[Character]) -> None:
    for figure in figures:
        figure.bonus_actions += 1
    table.tell(BonusGiven(figures=tuple(figure.id for figure in figures)))


def _unmark_all(table: BattlegroundTable, figures: Sequence[Character]) -> None:
    for figure in figures:
        table.unmark(figure)


def _reload_all(table: BattlegroundTable, posse: Sequence[Character]) -> None:
    for figure in posse:
        for arm in figure.arms:
            if arm.fouled:
                make_ready(table, figure, arm)


def _restore(table: BattlegroundTable, figure: Character) -> None:
    position = table.position
    if not figure.standing:
        figure.status, figure.put_out_by, figure.posture = Status.STANDING, None, Posture.UPRIGHT
        figure.fall = None
        if not any(figure.id in group.members for group in position.groups):
            own = [group for group in position.groups if group.seat == figure.seat]
            # The groups of leaders and Leading Characters come first, so look from the end.
            min(reversed(own), key=lambda group: len(group.members)).members.append(figure.id)
    figure.wounds, figure.blows, figure.markers = 0, 0, []
    figure.drunk = False
    table.recover_nerve(figure)
    table.tell(Befell(figure=figure.id, fortune=Fortune.RESTORED))
    position.activations.append(Activation(seat=figure.seat, waiting=[figure.id], allowance=1))


def _royal_flush(table: BattlegroundTable, posse: Sequence[Character]) -> None:
    _unmark_all(table, posse)
    _give_bonus(table, posse)
    for figure in posse:
        figure.flushed = True


def _dead_mans_hand(table: BattlegroundTable, posse: Sequence[Character]) -> None:
    for figure in posse:
        table.release(figure)
    take_cover(table, posse)
    for figure in posse:
        table.mark(figure, Marker.SUPPRESSED)
        face_fear(table, figure)
