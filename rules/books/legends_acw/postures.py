"""Lying down, standing up, mounting and dismounting."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.forms import WHO, figures_field, picked_or_all
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Form
from rules.ground.ground import AreaKind
from rules.skirmish.actions import FigureAction
from rules.skirmish.postures import PostureChange

DISMOUNT = "dismount"
_HALF_MOVES = (
    (PostureChange.STAND, Posture.UPRIGHT, "Stand up"),
    (PostureChange.DISMOUNT, DISMOUNT, "Dismount"),
    (PostureChange.MOUNT, Posture.MOUNTED, "Mount"),
)
"""The changes that take half a move, each with its key and label."""


def postures(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    """The changes of posture on offer. Each applies to all of the figures that can make it."""

    def can(figure: Trooper, change: PostureChange) -> bool:
        if change is PostureChange.MOUNT and table.ground.is_in(figure, AreaKind.BUILDING):
            return False
        free = figure.vaults_to(change.posture) and not (figure.joined or figure.unnerved)
        return (free or figure.move_left >= HALF) and change.is_open_to(figure)

    def pose(changing: list[Trooper], posture: Posture, _: Answer) -> None:
        table.pose(changing, posture)

    afoot = filter(PostureChange.LIE_DOWN.is_open_to, figures)
    if steady := [figure for figure in afoot if not (figure.joined or figure.unnerved)]:
        yield from _lying_down(table, steady)
    for change, key, label in _HALF_MOVES:
        if changing := [figure for figure in figures if can(figure, change)]:
            free = all(figure.vaults_to(change.posture) for figure in changing)
            detail = "Free for a Horseman" if free else "Takes half a move"
            option = Option(key, label, detail, MORE, change.intent)
            yield FigureAction(option, 0, partial(pose, changing, change.posture))


def _lying_down(table: LegendsTable, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
    def lie_down(in_water: Sequence[Trooper]) -> None:
        table.pose(figures, Posture.PRONE)
        for figure in in_water:
            table.swim(figure)

    intent, risk = PostureChange.LIE_DOWN.intent, "At the risk of drowning"
    wet = [figure for figure in figures if table.ground.is_in(figure, AreaKind.DEEP_WATER)]
    detail = risk if wet else "Free, and cover in ploughed land"
    option = Option(Posture.PRONE, "Lie down", detail, MORE, intent)
    yield FigureAction(option, 0, lambda _: lie_down(wet))
    if not table.on_a_map:
        who = figures_field(WHO, "Who is in it?", figures, "Pick nobody if they all are.")
        form = Form("Marsh or water", (who,)) if len(figures) > 1 else None
        option = Option("prone-wet", "Lie down in marsh or water", risk, MORE, intent, form)
        yield FigureAction(option, 0, lambda answer: lie_down(picked_or_all(answer, WHO, figures)))
