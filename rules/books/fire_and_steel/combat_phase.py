"""Initiative, and the attacks that follow in its order."""

import itertools

from rules.books.fire_and_steel import aiming, contact, gambler, hand_to_hand, spotting, talents
from rules.books.fire_and_steel.combatant import Combatant, Firing
from rules.books.fire_and_steel.events import Chore, InitiativeRolled, RankCalled
from rules.books.fire_and_steel.harm import land
from rules.books.fire_and_steel.position import Rank
from rules.books.fire_and_steel.shooting import openings, shots
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.dice import Throw
from rules.skirmish.actions import finishing


def roll_initiative(table: FireAndSteelTable) -> None:
    position = table.position
    for figure in position.standing():
        figure.firing = Firing()
        if contact.opponents(table, figure):
            spotting.notice(table, figure)
    attackers = [figure for figure in position.standing() if _can_attack(table, figure)]
    for figure in attackers:
        if figure.aim:
            aiming.check_npoa(table, figure, _targets(table, figure))
    throws = {figure.id: _initiative(table, figure) for figure in attackers}

    def in_order() -> list[str]:
        return sorted(throws, key=lambda key: -throws[key].total)

    for key in in_order():
        table.tell(InitiativeRolled(figure=key, throw=throws[key]))
    for figure in map(position.fighter, in_order()):
        if gambler.gambles(table, figure, throws):
            throws[figure.id] = _initiative(table, figure)
            table.tell(InitiativeRolled(figure=figure.id, throw=throws[figure.id]))
    for total, tied in itertools.groupby(in_order(), key=lambda key: throws[key].total):
        position.ranks.append(Rank(initiative=total, waiting=list(tied)))


def play_rank(table: FireAndSteelTable, rank: Rank) -> None:
    position = table.position
    rank.waiting = [key for key in rank.waiting if _can_attack(table, position.fighter(key))]
    if not rank.waiting:
        for harm in position.ranks.pop(0).pending:
            land(table, harm)
    elif not rank.begun:
        rank.begun = True
        rank.at_once = len({position.side_of(position.fighter(key)) for key in rank.waiting}) > 1
        figures = tuple(rank.waiting)
        table.tell(RankCalled(initiative=rank.initiative, figures=figures, at_once=rank.at_once))
    else:
        _attack(table, rank, position.fighter(rank.waiting[0]))


def _can_attack(table: FireAndSteelTable, figure: Combatant) -> bool:
    if not figure.standing or figure.markers:
        return False
    return bool(contact.opponents(table, figure) or _targets(table, figure))


def _targets(table: FireAndSteelTable, figure: Combatant) -> list[Combatant]:
    """The enemies that a figure could fire at, for all that the other side knows."""
    enemies = table.position.spotted_enemies(figure)
    if figure.hidden:
        # Whether a counter is asked must not depend on how far its weapon reaches.
        return table.ground.in_sight(figure, enemies) if figure.impulses(table.tables) else []
    open_to = {opening.target.id for opening in openings(table, figure)}
    return [enemy for enemy in enemies if enemy.id in open_to]


def _initiative(table: FireAndSteelTable, figure: Combatant) -> Throw:
    opponents = contact.opponents(table, figure)
    counts = {
        "wound": figure.wounds_felt(table.tables),
        "surprised": figure.surprised or any(opponent.fresh for opponent in opponents),
    }
    if opponents:
        counts[hand_to_hand.initiative_key(table, figure)] = 1
    else:
        guns = [] if figure.hidden else [o.volley.arm for o in openings(table, figure)]
        counts["long-barrel"] = any(gun.is_long_barrelled for gun in guns)
        counts["aimed"] = any(aiming.in_npoa(table, figure, t) for t in _targets(table, figure))
    modifiers = table.tables.modifiers("initiative", counts)
    modifiers += talents.in_initiative(table.tables, figure)
    return Throw(dice=table.roll(f"{figure.name}'s initiative", 1), modifiers=modifiers)


def _attack(table: FireAndSteelTable, rank: Rank, figure: Combatant) -> None:
    def finish() -> None:
        rank.waiting.remove(figure.id)

    def hold() -> None:
        table.did(figure, Chore.HOLD)
        finish()

    spotting.meet(table, figure)
    blows = [blow.then(finish) for blow in hand_to_hand.blows(table, figure)]
    if len(blows) == 1:
        blows[0].do(blows[0].option.answer())
    elif blows:
        actions = [*blows, finishing(hold, "Hold back")]
        table.offer_actions(figure, f"Where does {figure.name} strike?", {"": actions})
    else:
        actions = [
            *shots(table, figure),
            *table.measuring_again(figure),
            *aiming.restating_npoa(table, figure),
            finishing(hold, "Hold fire"),
        ]
        again = " again" if figure.firing.target else ""
        table.offer_actions(figure, f"{figure.name} may fire{again}.", {"": actions})
