"""Shooting: the shots on offer, lining one up, letting it off, and going on to the next."""

from collections.abc import Iterator, Sequence
from functools import cache

from rules.books.aces_and_eights import shot
from rules.books.aces_and_eights.events import Clocked, Fired, Foiled, HorseFell
from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.lines_of_fire import face, line_now, line_of, prospect_of
from rules.books.aces_and_eights.shooting_styles import OWN_STYLE
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import Shot
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Volley
from rules.books.aces_and_eights.wounds import sores_from
from rules.engine.intents import SHOOT, Shoot
from rules.engine.position import Posture
from rules.engine.questions import SHOOT_AT, Answer, Option
from rules.ground.ground import Line, Prospect
from rules.skirmish.actions import FigureAction

_SHOTS_REMEMBERED = 5


def shots(table: CountTable, shooter: Shootist) -> Iterator[FigureAction]:
    """An action for each target and each manner, the likeliest hit first."""
    if not shooter.may_shoot:
        return
    targets = filter(shooter.is_free_to_attack, table.position.enemies(shooter))
    by_target = filter(None, (_shots_at(table, shooter, target) for target in targets))
    for actions in sorted(by_target, key=lambda actions: -actions[0].option.hits):
        yield from actions


def _shots_at(table: CountTable, shooter: Shootist, target: Shootist) -> list[FigureAction]:
    style = shooter.style
    prospect_with = cache(lambda place: prospect_of(table, shooter, target, shooter.arms[place]))
    actions = []
    for name, manner in shooter.manners.items():
        if (guns := shooter.guns_for(manner.technique)) and (prospect := prospect_with(guns[0])):
            line = prospect.line or Line(range=0)
            volley = Volley(guns=guns, manner=manner, shots=style.shots, line=line)
            actions.append(_action(Gunplay(table, shooter, target, volley), prospect, name))
    return sorted(actions, key=lambda action: -action.option.hits)


def _action(play: Gunplay, prospect: Prospect, manner: str) -> FigureAction:
    table, shooter, target = play.table, play.shooter, play.target
    counts = table.counts(shooter, play.cost())
    chance, detail = 0.0, f"First shot in {counts} Counts"
    if progress := target.progress(table.position.count):
        detail += f". The target is {progress}"
    if prospect.line:
        first = play.shots(table.position.count + counts)[0]
        chance = shot.chance_to_hit(table.tables, first)
        where = f"{first.feet:.0f} ft, {prospect.line.cover.phrase}"
        detail = f"{chance:.0%} to hit in {counts} Counts. {where}"

    def begin(answer: Answer) -> None:
        _line_up(play.with_volley(line=line_of(table, shooter, target, prospect, answer)))

    option = Option(
        f"{SHOOT}-{target.id}-{manner}",
        f"{target.name} ({'your style' if manner == OWN_STYLE else manner})",
        detail,
        menu=SHOOT_AT,
        intent=Shoot(target=target.id, manner=manner),
        form=prospect.form,
        settled=prospect.line is not None,
        hits=chance * len(play.guns),
    )
    return FigureAction(option, counts, begin)


def _line_up(play: Gunplay, again: bool = False) -> None:
    """Set a shooter to the task of firing the next shot of a volley."""
    play.table.begin(
        play.shooter,
        Act.FIRING,
        play.cost(),
        f"at {play.target.name}",
        target=play.target.id,
        volley=play.volley,
        guns=play.volley.guns,
        again=again,
    )


def fire_together(table: CountTable, due: Sequence[Gunplay]) -> None:
    """Fire the shots of one Count. All are aimed before any lands, so the fallen still fire."""
    plays = [sighted for play in due if (sighted := _sight(play))]
    aimed = [(play, play.shots(table.position.count)) for play in plays]
    for play, shots in aimed:
        _let_off(play)
        for each in shots:
            _land(table, play.shooter, play.target, each)
    for play in plays:
        _fire_again(play)


def _sight(play: Gunplay) -> Gunplay | None:
    """The shot along the line as it now is, unless the target has gone."""
    table, shooter, volley = play.table, play.shooter, play.volley
    shooter.hold_only(volley.guns)
    if _may_fire(play) and (
        line := line_now(table, shooter, play.target, play.guns[0], volley.line)
    ):
        return play.with_volley(line=line)
    table.tell(Foiled(figure=shooter.id, act=Act.FIRING))
    return None


def _let_off(play: Gunplay) -> None:
    shooter, target, count = play.shooter, play.target, play.table.position.count
    face(play.table, shooter, target, play.volley.line)
    shooter.bear_on(target.id)
    for gun in play.guns:
        gun.discharge(target.id)
    shooter.on_target += play.tally
    shooter.fired = (*shooter.fired, *[count] * play.tally)[-_SHOTS_REMEMBERED:]


def _land(table: CountTable, shooter: Shootist, target: Shootist, taken: Shot) -> None:
    result, weapon = shot.take(table.tables, taken, table.dice_of(shooter)), taken.weapon
    table.position.seats[shooter.seat].luck.count(
        result.hit, shot.chance_to_hit(table.tables, taken)
    )
    table.tell(
        Fired(figure=shooter.id, target=target.id, weapon=weapon.id, feet=taken.feet, result=result)
    )
    if result.hole is None:
        return
    if result.hit:
        victim = table.shielded(target) if target.standing and not result.hole.graze else target
        assert isinstance(victim, Shootist)
        victim.sores += tuple(sores_from(result.hole, weapon))
        table.wound(victim, result.points, shooter, weapon.id)
    elif result.hole.part is Part.HORSE:
        _hit_the_horse(table, target, result.points)
    table.tell(Clocked(result=result))


def _hit_the_horse(table: CountTable, rider: Shootist, points: int) -> None:
    rider.horse_points = max(rider.horse_points - points, 0)
    if rider.standing and rider.mounted and not rider.horse_points:
        table.tell(HorseFell(figure=rider.id))
        table.halt(rider)
        rider.task = None
        table.pose(rider, Posture.PRONE)


def _fire_again(play: Gunplay) -> None:
    if play.volley.shots > 1 and _may_fire(play):
        prospect = prospect_of(play.table, play.shooter, play.target, play.guns[0])
        if prospect and prospect.line:
            _line_up(play.with_volley(line=prospect.line, shots=play.volley.shots - 1), again=True)


def _may_fire(play: Gunplay) -> bool:
    shooter, target = play.shooter, play.target
    loaded = all(gun.can_fire for gun in play.guns)
    return shooter.standing and target.standing and loaded and shooter.is_free_to_attack(target)
