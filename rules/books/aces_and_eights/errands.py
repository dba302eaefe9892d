"""What a figure on the Count might do besides moving and firing, and what each is worth."""

from collections.abc import Iterator

from rules.books.aces_and_eights import brawls
from rules.books.aces_and_eights.forecast import discount, mean_harm
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.weapon_chores import COCKING
from rules.content.catalogue import DYNAMITE, RollKind
from rules.dice import total_of
from rules.engine.intents import Aim, Brawl, ChangeWeapon, Intent, Reload, Shoot, ThrowDynamite
from rules.engine.questions import Option
from rules.ground.map_ground import MapGround
from rules.gunfight.brawling import attack_dice, block_dice
from rules.gunfight.chores import BREAKING_FREE, BREATHING
from rules.gunfight.estimates import felling
from rules.names import counted
from rules.skirmish.contact import Contact
from rules.skirmish.planner.estimates import Errand, Estimates

_A_GUN = 0.3
"""What it is worth to have something to fire."""
_A_COCKED_GUN = 0.02
_MOST_AIMS = 3
_GETS_CLEAR = 0.4
"""The chance that somebody near a lit stick is out of its blast in time, with the usual fuse."""
_CUT_DOWN = 0.35
"""The chance that a charge comes to nothing, as its target shoots first or makes off."""


def chores(estimates: Estimates[Shootist], figure: Shootist) -> Iterator[Errand]:
    """The first option for each chore that can matter. One that is worth 0 is only in a menu."""
    question, armed = estimates.question, bool(figure.guns_for())
    idle = not question.options_to(Shoot)
    spent = max((1 - gun.rounds / gun.holds for gun in figure.arms[:1]), default=0)
    worths: dict[Intent, float] = {
        BREAKING_FREE: 0.1,
        BREATHING: 0.05 * figure.blows,
        COCKING: _A_COCKED_GUN * idle,
        Reload(needed=True): _A_GUN * (not armed),
        Reload(): _A_GUN * spent / 2 * idle,
        **{option.intent: 0 for option in question.options_to(Aim)[:_MOST_AIMS] if option.intent},
        # Changing guns takes no time, so at 0 a bot with nothing better to do would never stop.
        ChangeWeapon(can_fire=True): -1 if armed else _A_GUN,
    }
    for option in question.options:
        if option.intent in worths:
            worth = worths.pop(option.intent) * discount(option.cost)
            yield Errand(option.label, (option.intent,), worth, option.detail)


def throws(estimates: Estimates[Shootist], figure: Shootist) -> Iterator[Errand]:
    """Dynamite at each enemy in reach. At an own table, nobody has said who is near it."""
    for option in estimates.question.options_to(ThrowDynamite):
        label = f"Dynamite at {estimates.names[option.target]} · {counted(option.cost, 'Count')}"
        on_a_map = isinstance(estimates.table.ground, MapGround)
        worth, detail = _blast(estimates, figure, option) if on_a_map else (0, option.detail)
        yield Errand(label, (ThrowDynamite(target=option.target),), worth, detail)


def _blast(estimates: Estimates[Shootist], figure: Shootist, throw: Option) -> tuple[float, str]:
    position, tables = estimates.position, estimates.tables
    target = position.fighter(throw.target)
    near = [
        f for f in position.standing() if estimates.survey.apart(target, f) <= estimates.blast()
    ]
    theirs = [other for other in near if other in position.enemies(figure)]
    others = len(near) - len(theirs)
    gets_clear = min(_GETS_CLEAR * figure.fuse(tables) / tables.number("dynamite.fuse"), 1)
    caught = (1 - gets_clear) * sum(map(estimates.worth, theirs)) - others
    # The thrower goes on to use its gun, only so much later.
    worth = mean_harm(tables, DYNAMITE) * caught + _A_GUN * bool(figure.guns_for())
    feet = tables.number("dynamite.feet")
    return worth * discount(throw.cost), f"Within {feet} ft: {len(theirs)} of theirs, {others} else"


def brawl(estimates: Estimates[Shootist], figure: Shootist, target: Shootist, delay: int) -> Errand:
    """An attack that is begun `delay` Counts from now. Its worth includes those that follow it."""
    table, tables = estimates.table, estimates.tables
    assert isinstance(table, CountTable)
    contact = Contact(charged=not table.ground.touching(figure, target))
    blades = () if (blade := figure.blade_to_draw()) is None else (blade,)
    counts = delay + table.counts(figure, brawls.cost_of(table, figure, blades, contact.charged))
    ready = figure.working_copy()
    if blades:
        ready.hold_only(blades)
    attack = max(total_of(attack_dice(table, ready, contact)), 1)
    block = max(total_of(block_dice(table, target, contact)), 0)
    # A penalty on the roll to stay conscious counts as so many more blows.
    groggy = target.blows - total_of(table.extras(target, RollKind.OTHER))
    once = sum(felling(tables, attack, dice, groggy, target.prone) for dice in (0, block)) / 2
    in_the_end = once / (1 - (1 - once) * discount(2 * tables.number("scuffles.attack")))
    verb = "Charge" if contact.charged else "Brawl with"
    return Errand(
        f"{verb} {estimates.names[target.id]} · {counted(counts, 'Count')}",
        (Brawl(target=target.id),),
        in_the_end * discount(counts) * estimates.worth(target) * (1 - _CUT_DOWN * contact.charged),
        f"{attack} dice, against {block} if blocked",
        beside=target.id,
    )
