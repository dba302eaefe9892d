"""What a hit does to its victim."""

from collections.abc import Callable
from statistics import fmean

from rules.engine.position import Posture, Status
from rules.engine.questions import Interrupt, Option
from rules.ground.ground import Shift, Spot
from rules.gunfight.events import Purpose, Wounded
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.rerolls import Setback, Stakes, odds_to
from rules.gunfight.shot import TWO_DICE, Hit
from rules.gunfight.table import GunfightTable
from rules.skirmish.forced_moves import can_hide

_HIDE, _PRONE = "hide", "prone"

_LYING = "stay in sight, but harder to hit from afar"
DUCK_BACK = Interrupt("duck-back", "Duck Back", "Slip out of sight", {_PRONE: "Go prone"})


def setbacks(
    table: GunfightTable, target: Gunfighter, hit: Hit, by: Gunfighter, aimed_at: bool
) -> list[Setback]:
    """Whom the roll of a shot or a blast has gone against, its target first."""
    position = table.position
    friendly = position.side_of(by) == position.side_of(target)
    if hit.draws_blood:
        return [Setback(target, Stakes.HARM), *[Setback(by, Stakes.FRIEND)] * friendly]
    ducked = [Setback(target)] * (hit is Hit.DUCK_BACK)
    if friendly:
        return ducked
    return [*ducked, Setback(by, Stakes.ATTACK if aimed_at else Stakes.TRIFLE)]


def odds_to_wound(hit_by: Callable[[tuple[int, ...]], Hit]) -> str:
    """The chance that a shot or a blast, rolled again, draws blood."""
    return odds_to("wound", fmean(hit_by(dice).draws_blood for dice in TWO_DICE))


def suffer(
    table: GunfightTable,
    target: Gunfighter,
    hit: Hit,
    total: int,
    by: Gunfighter,
    weapon: str,
    source: Spot | None = None,
) -> bool:
    """Apply a shot's outcome, and say whether the target is still there to be shot at."""
    if hit is Hit.DUCK_BACK:
        return not _duck_back(table, target, source or by)
    if not hit.draws_blood:
        return True
    critical = table.tables.number("wounds.critical")
    wounds = target.wounds + (2 if hit is Hit.GRIEVOUS else 1)
    if hit is Hit.MORTAL or wounds > critical:
        table.put_out(target, Status.SHOT_DOWN, by, weapon)
        table.after_wounding(target, by)
        return False
    target.wounds = wounds
    table.tell(Wounded(figure=target.id, wounds=wounds, critical=wounds == critical))
    table.wounded.append((target, by))
    table.after_wounding(target, by)
    _knock_back(table, target, None if hit is Hit.GRIEVOUS else total, by, source)
    return True


def _duck_back(table: GunfightTable, target: Gunfighter, source: Gunfighter | Spot) -> bool:
    inches = table.tables.number("wounds.duck-inches")
    hiding = (
        Option(_HIDE, "Out of sight", f"move up to {inches}″, where no more shots reach"),
    ) * can_hide(table, target, inches, source)
    options = (*hiding, Option(_PRONE, "Stay down" if target.prone else "Go prone", _LYING))
    prompt = f"{target.name} must Duck Back. Which way?"
    answer = table.ask(DUCK_BACK.question(target.seat, prompt, options, figure=target.id))
    if hid := answer.option == _HIDE:
        table.shift(target, Shift.OUT_OF_SIGHT, inches, source)
    else:
        table.pose(target, Posture.PRONE)
    table.after_ducking(target)
    return hid


def _knock_back(
    table: GunfightTable, target: Gunfighter, total: int | None, by: Gunfighter, source: Spot | None
) -> None:
    tables = table.tables
    inches, footing = tables.row("knock-back.inches"), tables.row("knock-back.footing")
    last = len(inches) - 1
    column = last if total is None else min(total - tables.number("wounds.duck-back"), last)
    table.shift(target, Shift.BACK, inches[column], source or by)
    foe = by if by in table.position.enemies(target) else None
    if not target.prone and not table.check(target, Purpose.FOOTING, footing[column], foe=foe):
        table.pose(target, Posture.PRONE)
