"""Hand-to-hand fights, at the end of a posse's card."""

from dataclasses import dataclass, field

from rules.books.legends_acw.backing_off import back_off, is_trapped
from rules.books.legends_acw.events import Attempt, Clashed, Die, Pool, Struck
from rules.books.legends_acw.flags import flag_over
from rules.books.legends_acw.interrupts import Stakes
from rules.books.legends_acw.melee import REROLLED, Showing, prevails, wins_the_roll_off
from rules.books.legends_acw.position import Activation
from rules.books.legends_acw.shot import FACES, Outcome, to_wound, wounds
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.content.catalogue import Kind
from rules.tables import RuleTables


@dataclass(slots=True)
class _Side:
    """One side of a fight, and what it has rolled."""

    figures: list[Trooper]
    fightin: int
    dice: list[int] = field(default_factory=list)
    rerolls: list[int] = field(default_factory=list)
    best: dict[str, int] = field(default_factory=dict)
    """Each figure's best die."""
    fame: int = 0

    @property
    def showing(self) -> Showing:
        return Showing(max(self.best.values()), self.fightin)

    def pool(self) -> Pool:
        return Pool(
            figures=tuple(figure.id for figure in self.figures),
            dice=tuple(self.dice),
            rerolls=tuple(self.rerolls),
            fame=self.fame,
            best=self.showing.best_die,
            fightin=self.fightin,
        )


def fightin_of(tables: RuleTables, figure: Trooper) -> int:
    return figure.profile(tables).fightin + tables.number("veterans.drunk") * figure.drunk


def fight_next(table: LegendsTable, activation: Activation) -> bool:
    """Settle one of the posse's fights, and say whether there was one."""

    def foes(figure: Trooper) -> list[Trooper]:
        """Those in contact who have yet to fight, the one that it charged first."""
        left = [f for f in table.foes(figure) if f.id not in activation.fought]
        return sorted(left, key=lambda foe: foe.id != figure.charged)

    members = table.position.present(activation.members)
    first = next((f for f in members if f.id not in activation.fought and foes(f)), None)
    if first is None:
        return False
    target, side_of = foes(first)[0], table.position.side_of
    own = [f for f in foes(target) if side_of(f) == side_of(first) and foes(f)[0] is target]
    ours = {figure.id for figure in own}
    unopposed = {
        other.id: other
        for figure in own
        for other in foes(figure)
        if side_of(other) == side_of(target)
        and all(f.id in ours or foes(f)[0] is not other for f in foes(other))
    }
    theirs = list(({target.id: target} | unopposed).values())
    activation.fought += [figure.id for figure in own + theirs]
    _fight(table, own, theirs)
    return True


def _fight(table: LegendsTable, attackers: list[Trooper], defenders: list[Trooper]) -> None:
    own, foe = _roll(table, attackers), _roll(table, defenders)
    while _call_on_fame(table, own, foe) or _call_on_fame(table, foe, own):
        pass
    roll_off = None
    if (won := prevails(own.showing, foe.showing)) is None:
        (roll_off,) = table.roll(f"{attackers[0].name} rolls off", 1)
        won = wins_the_roll_off(roll_off)
    table.tell(Clashed(own=own.pool(), foe=foe.pool(), roll_off=roll_off, won=won))

    winners, losers = (attackers, defenders) if won else (defenders, attackers)
    trapped = {loser.id for loser in losers if is_trapped(table, loser)}
    for winner in winners:
        for _ in range(winner.profile(table.tables).attacks):
            if loser := next((loser for loser in losers if loser.standing), None):
                _strike(table, winner, loser, helpless=loser.prone or loser.id in trapped)
    for loser in losers:
        if loser.standing and loser.id not in trapped:
            back_off(table, loser, winners[0])


def _roll(table: LegendsTable, figures: list[Trooper]) -> _Side:
    side = _Side(figures, max(fightin_of(table.tables, figure) for figure in figures))
    for figure in figures:
        dice = table.roll(f"{figure.name} fights", figure.profile(table.tables).attacks)
        side.dice += dice
        if REROLLED in dice and flag_over(table, figure):
            again = table.roll(f"{figure.name} re-rolls for the flag", dice.count(REROLLED))
            side.rerolls += again
            dice += again
        side.best[figure.id] = max(dice)
    return side


def _call_on_fame(table: LegendsTable, side: _Side, foe: _Side) -> bool:
    """Offer a side that is not winning the least Fame that would win, and say if it was spent."""
    enough = next((d for d in FACES if prevails(Showing(d, side.fightin), foe.showing)), None)
    if enough is None or prevails(side.showing, foe.showing):
        return False
    for hero in side.figures:
        points = enough - side.best[hero.id]
        plight = f"has a {side.best[hero.id]} and needs a {enough} to win the fight"
        if table.spends_fame(hero, points, Stakes.PERIL, plight):
            side.best[hero.id], side.fame = enough, side.fame + points
            return True
    return False


def _strike(table: LegendsTable, winner: Trooper, loser: Trooper, helpless: bool) -> None:
    tables, attempts = table.tables, []
    scores = to_wound(tables, winner.profile(tables).strength, loser.profile(tables).grit)
    for _ in range(2 if helpless else 1):
        dice: list[Die] = []
        result = Outcome.WOUND if wounds(scores, table.roller(winner, dice)) else Outcome.UNHURT
        attempts.append(Attempt(dice=tuple(dice), outcome=result))
    table.tell(
        Struck(figure=winner.id, target=loser.id, helpless=helpless, attempts=tuple(attempts))
    )
    for attempt in attempts:
        if attempt.outcome is Outcome.WOUND and loser.standing:
            table.wound(loser, winner, _blade(winner))


def _blade(figure: Trooper) -> str:
    """The id of the weapon that a figure strikes with, or nothing for bare hands."""
    at_hand = (arm.weapon for arm in figure.arms if arm.ready and not figure.peace_bound)
    return next((weapon.id for weapon in at_hand if weapon.kind in (Kind.HAND, Kind.THROWN)), "")
