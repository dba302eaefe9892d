"""Splitting a posse into the groups that its cards activate."""

import itertools
from collections.abc import Sequence

from rules.deals import FULL_HAND
from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option, Question
from rules.figures import Role
from rules.forms import Choice, Form, Several
from rules.skirmish.fighter import Skirmisher

GROUPS = "groups"

_FIELDS = tuple(f"group-{number}" for number in range(1, FULL_HAND + 1))


def form_groups(posse: Sequence[Fighter], order: Answer | None) -> list[list[str]]:
    """Group the standing figures, as the player ordered or else as the sheet advises.

    The largest groups are then split, until there are five or every figure is alone.
    """
    standing = [figure.id for figure in posse if figure.standing]
    wanted = _as_ordered(posse, order) if order else _as_advised(posse)
    own_ways = [f.id for f in posse if f.standing and isinstance(f, Skirmisher) and f.acts]
    if own_ways and own_ways != standing:
        # Those that Faro plays take a card together, so that no order is given to them.
        wanted = sorted(
            filter(None, ([k for k in g if k in standing and k not in own_ways] for g in wanted)),
            key=len,
        )
        if len(wanted) == FULL_HAND:
            wanted[:2] = [wanted[0] + wanted[1]]
        wanted.append(own_ways)
    groups = [kept for group in wanted if (kept := [key for key in group if key in standing])]
    while len(groups) < min(FULL_HAND, len(standing)):
        place = groups.index(max(groups, key=len))
        groups[place : place + 1] = _evenly(groups[place], 2)
    return groups


def regroup(seat: int, posse: Sequence[Fighter], order: Answer | None) -> list[Question]:
    """The order that rearranges the groups, for a posse that is large enough to have a choice."""
    choices = tuple(Choice(figure.id, figure.name) for figure in posse if figure.standing)
    if len(choices) <= FULL_HAND:
        return []
    hint = "A figure that is in two groups goes with the later one."
    fields = tuple(
        Several(key, key.replace("-", " ").title(), choices, tuple(group), hint=hint)
        for key, group in zip(_FIELDS, form_groups(posse, order), strict=True)
    )
    option = Option(GROUPS, "Regroup", form=Form("Groups for the next deal", fields))
    return [Question(seat, GROUPS, "Groups at the next deal", (option,))]


def _as_advised(posse: Sequence[Fighter]) -> list[list[str]]:
    stars = [f.id for f in posse if Role.LEADER in f.figure.roles or f.figure.billing]
    alone = stars[: FULL_HAND - 1]
    rest = [figure.id for figure in posse if figure.id not in alone]
    return [[star] for star in alone] + _evenly(rest, FULL_HAND - len(alone))


def _as_ordered(posse: Sequence[Fighter], order: Answer) -> list[list[str]]:
    placed = {key: place for place, field in enumerate(_FIELDS) for key in order.several(field)}
    groups = [
        [figure.id for figure in posse if placed.get(figure.id) == place]
        for place in range(FULL_HAND)
    ]
    for figure in posse:
        if figure.id not in placed and figure.standing:
            min(groups, key=len).append(figure.id)
    return groups


def _evenly(figures: list[str], parts: int) -> list[list[str]]:
    cuts = [len(figures) * part // parts for part in range(parts + 1)]
    return [figures[start:end] for start, end in itertools.pairwise(cuts)]
