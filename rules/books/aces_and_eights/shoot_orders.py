"""The orders to shoot that a figure can be given."""

from collections.abc import Iterator

from rules.books.aces_and_eights import guns, shot
from rules.books.aces_and_eights.firing import line_up
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.gunplay import Gunplay, guns_for
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.stating import as_stated, shot_form
from rules.books.aces_and_eights.style import USUAL, Manner
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Volley
from rules.engine.intents import SHOOT
from rules.engine.questions import Answer, Option
from rules.ground.ground import Line, Prospect
from rules.skirmish.actions import FigureAction

OWN_STYLE = "own"


def shots(table: CountTable, shooter: Shootist) -> Iterator[FigureAction]:
    """A deed for each target and each manner, the likeliest hit first."""
    if not shooter.may_shoot:
        return
    grip, enemies = shooter.grip, table.position.enemies(shooter)
    by_target = [_at(table, shooter, e) for e in enemies if grip is None or grip.foe == e.id]
    by_target.sort(key=lambda deeds: -deeds[0].option.hits if deeds else 0)
    for deeds in by_target:
        yield from deeds


def _at(table: CountTable, shooter: Shootist, target: Shootist) -> list[FigureAction]:
    own = shooter.style.manner
    manners = USUAL if own in USUAL.values() else {OWN_STYLE: own} | USUAL
    prospects: dict[int, Prospect | None] = {}
    deeds = []
    for name, manner in manners.items():
        if places := guns_for(shooter, manner.technique):
            feet = guns.reach(table.tables, shooter.guns[places[0]].weapon)
            if feet not in prospects:
                prospects[feet] = table.ground.prospect(shooter, target, feet / FEET)
            if prospect := prospects[feet]:
                deeds.append(_deed(table, shooter, target, prospect, name, manner))
    return sorted(deeds, key=lambda deed: -deed.option.hits)


def _deed(
    table: CountTable,
    shooter: Shootist,
    target: Shootist,
    prospect: Prospect,
    name: str,
    manner: Manner,
) -> FigureAction:
    volley = Volley(
        target=target.id,
        guns=guns_for(shooter, manner.technique),
        manner=manner,
        spot=shooter.style.spot,
        shots=shooter.style.shots,
        line=prospect.line or Line(range=0),
        visibility=shooter.visibility.get(target.id, table.position.visibility),
    )
    play = Gunplay(table, shooter, volley)
    counts = table.counts(shooter, play.cost())
    chance, detail = 0.0, f"First shot in {counts} Counts"
    if progress := target.progress(table.position.count):
        detail += f". The target is {progress}"
    if prospect.line:
        first = play.shots(table.position.count + counts)[0]
        chance = shot.chance_to_hit(table.tables, first)
        where = f"{first.feet:.0f} ft, {prospect.line.cover.phrase}"
        detail = f"{chance:.0%} to hit in {counts} Counts. {where}"

    def do(answer: Answer) -> None:
        line_up(as_stated(play, prospect, answer))

    option = Option(
        f"{SHOOT}-{target.id}-{name}",
        f"{target.name} ({'your style' if name == OWN_STYLE else name})",
        detail,
        menu="Shoot at…",
        verb=SHOOT,
        form=shot_form(play, prospect),
        settled=prospect.line is not None,
        target=target.id,
        hits=chance * len(volley.guns),
    )
    return FigureAction(option, 0, do)
