"""The shots that a figure can start."""

from collections.abc import Iterator

from rules.books.aces_and_eights import shot
from rules.books.aces_and_eights.firing import line_up
from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.lines_of_fire import line_of, prospect_of
from rules.books.aces_and_eights.shooting_styles import USUAL
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Volley
from rules.engine.intents import SHOOT, Shoot
from rules.engine.questions import Answer, Option
from rules.ground.ground import Line, Prospect
from rules.skirmish.actions import FigureAction

_OWN_STYLE = "own"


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
    manners = USUAL if style.manner in USUAL.values() else {_OWN_STYLE: style.manner} | USUAL
    prospects: dict[int, Prospect | None] = {}
    actions = []
    for name, manner in manners.items():
        if not (guns := shooter.guns_for(manner.technique)):
            continue
        if guns[0] not in prospects:
            prospects[guns[0]] = prospect_of(table, shooter, target, shooter.arms[guns[0]])
        if prospect := prospects[guns[0]]:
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
        line_up(play.with_volley(line=line_of(table, shooter, target, prospect, answer)))

    option = Option(
        f"{SHOOT}-{target.id}-{manner}",
        f"{target.name} ({'your style' if manner == _OWN_STYLE else manner})",
        detail,
        menu="Shoot at…",
        intent=Shoot(target=target.id),
        form=prospect.form,
        settled=prospect.line is not None,
        hits=chance * len(play.guns),
    )
    return FigureAction(option, counts, begin)
