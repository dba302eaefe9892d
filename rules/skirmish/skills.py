"""The skills that work alike in every rulebook. Each rulebook's table says what they come to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rules.content.catalogue import SkillId
from rules.engine.intents import Intent, Special
from rules.engine.position import Fighter
from rules.engine.questions import MORE, Answer, Interrupt, Option
from rules.ground.ground import ARMS_LENGTH
from rules.ground.map_ground import MapGround
from rules.ground.naming import NO, YES
from rules.skirmish.actions import FigureAction
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.scenarios.scenario_table import ScenarioTable
from rules.skirmish.skill_events import TO_ROPE, SkillUsed

_STEP_IN, _STAY = "step-in", "stay"
BODYGUARD = Interrupt(
    "bodyguard",
    "A Bodyguard's friend is hit",
    "Step in for an equal or a better",
    {_STEP_IN: "Always step in", _STAY: "Never step in"},
)
_MOST_TARGETS = 3
"""On a map, the nearest so many are offered for a skill."""


class SkilledTable(ScenarioTable):
    """What the shared skills need of a rulebook. One that leaves `plays_skills` unset has none."""

    plays_skills = False

    def patch(self, figure: Fighter) -> None:
        """Take one wound, or its like, from a figure that is `hurt`."""
        raise NotImplementedError

    def recover_nerve(self, figure: Fighter) -> None:
        """A figure that is `unnerved` is so no longer."""
        raise NotImplementedError

    def test_nerve(self, figure: Fighter, foe: Fighter) -> None:
        raise NotImplementedError

    def pull_down(self, figure: Fighter) -> None:
        """Lay a figure on the ground, from its feet or from the saddle."""
        raise NotImplementedError

    def heeds_a_stare(self, figure: Fighter) -> bool:
        """Whether a test of nerve could do anything to a figure."""
        return True

    def may_harry(self, figure: Fighter) -> bool:
        """Whether a figure is in a state to stare an enemy down, or to rope one."""
        return True

    def use_up(self, figure: AnySkirmisher, skill: SkillId, *others: Fighter) -> None:
        """Spend a skill that works once a fight, and tell the table."""
        figure.skills_used.append(skill)
        _used(self, figure, skill, *others)

    def rolls_again(
        self, gambler: AnySkirmisher, interrupt: Interrupt, prompt: str, advised: bool = True
    ) -> bool:
        """Whether a Gambler spends the skill on a second roll. The default is to, if `advised`."""
        options = (Option(YES, "Roll again"), Option(NO, "Let it stand"))
        default = YES if advised else NO
        question = interrupt.question(gambler.seat, prompt, options, default, gambler.id)
        if again := self.ask(question).option == YES:
            self.use_up(gambler, SkillId.GAMBLER)
        return again

    def shielded(self, target: AnySkirmisher) -> AnySkirmisher:
        """Who takes a shot that has hit a target: it, or a Bodyguard alongside who steps in."""
        able = [
            f
            for f in self.position.friends(target)
            if f.may_use(SkillId.BODYGUARD) and not f.hidden
        ]
        for guard in self.ground.within(target, able, ARMS_LENGTH, target.seat):
            worthier = (
                self.position.is_prized(target)
                or target.figure.grade.level >= guard.figure.grade.level
            )
            question = BODYGUARD.question(
                guard.seat,
                f"{target.name} is hit. Does {guard.name} take the bullet?",
                (Option(_STEP_IN, "Step in"), Option(_STAY, "Stay put")),
                default=_STEP_IN if worthier else _STAY,
                figure=guard.id,
            )
            if self.ask(question).option == _STEP_IN:
                self.use_up(guard, SkillId.BODYGUARD, target)
                return guard  # type: ignore[no-any-return]
        return target


def skill_actions(table: SkilledTable, figure: AnySkirmisher) -> Iterator[FigureAction]:
    """What a figure's skills let it spend an action on. None is aimed at a hidden figure."""
    if not (table.plays_skills and figure.figure.skills):
        return
    position, has, inches = table.position, figure.figure.has, table.tables.number
    friends = [friend for friend in position.friends(figure) if not friend.hidden]
    enemies = [e for e in position.enemies(figure) if table.may_harry(figure) and not e.hidden]
    if has(SkillId.SAWBONES):
        patients = [friend for friend in friends if friend.hurt and not friend.patched]
        for friend in table.ground.at_hand(figure, patients):
            label, do = f"Patch up {friend.name}", partial(_patch, table, figure, friend)
            yield _action(SkillId.SAWBONES, label, "A friend alongside", friend, do)
    if has(SkillId.RALLYING_CRY):
        shaken = [friend for friend in friends if friend.needs_rallying]
        if near := _maybe_within(table, figure, shaken, inches("skills.rally")):
            detail = f"Friends within {table.span(inches('skills.rally'))} recover their nerve"
            do = partial(_rally, table, figure, near)
            yield _action(SkillId.RALLYING_CRY, "Rallying cry", detail, None, do)
    if has(SkillId.HARD_STARE):
        fresh = [e for e in enemies if e.stared_at_in != position.turn and table.heeds_a_stare(e)]
        for enemy in _targets(table, figure, fresh, inches("skills.stare")):
            detail = f"In sight, and within {table.span(inches('skills.stare'))}"
            do = partial(_stare, table, figure, enemy)
            yield _action(SkillId.HARD_STARE, f"Stare down {enemy.name}", detail, enemy, do)
    if has(SkillId.ROPER):
        up = [enemy for enemy in enemies if not enemy.prone]
        for enemy in _targets(table, figure, up, inches("skills.rope")):
            reach, need = table.span(inches("skills.rope")), inches("skills.rope-need")
            detail = f"Within {reach}; needs {need} on 2d6"
            do = partial(_rope, table, figure, enemy)
            yield _action(SkillId.ROPER, f"Rope {enemy.name}", detail, enemy, do)


def is_a_skill(intent: Intent | None) -> bool:
    """Whether an intent is to use a skill."""
    return isinstance(intent, Special) and intent.name in tuple(SkillId)


def _action(
    skill: SkillId, label: str, detail: str, target: Fighter | None, do: Callable[[Answer], None]
) -> FigureAction:
    intent = Special(name=skill, target=target.id if target else "")
    return FigureAction(Option(f"{skill}-{intent.target}", label, detail, MORE, intent), 1, do)


def _maybe_within(
    table: SkilledTable, figure: Fighter, among: Sequence[AnySkirmisher], inches: int
) -> list[AnySkirmisher]:
    return [other for other in among if table.ground.is_near(figure, other, inches) is not False]


def _targets(
    table: SkilledTable, figure: Fighter, among: Sequence[AnySkirmisher], inches: int
) -> list[AnySkirmisher]:
    """At an own table, the player is taken at their word that one is near enough."""
    ground = table.ground
    seen = ground.in_sight(figure, _maybe_within(table, figure, among, inches))
    if isinstance(ground, MapGround):
        return sorted(seen, key=lambda other: ground.survey.apart(figure, other))[:_MOST_TARGETS]
    return seen


def _used(table: SkilledTable, figure: Fighter, skill: SkillId, *others: Fighter) -> None:
    table.tell(SkillUsed(figure=figure.id, skill=skill, others=tuple(other.id for other in others)))


def _patch(table: SkilledTable, figure: Fighter, friend: AnySkirmisher, _: Answer) -> None:
    friend.patched = True
    _used(table, figure, SkillId.SAWBONES, friend)
    table.patch(friend)


def _rally(table: SkilledTable, figure: Fighter, shaken: Sequence[Fighter], _: Answer) -> None:
    near = table.ground.within(figure, shaken, table.tables.number("skills.rally"), figure.seat)
    _used(table, figure, SkillId.RALLYING_CRY, *near)
    for friend in near:
        table.recover_nerve(friend)


def _stare(table: SkilledTable, figure: Fighter, enemy: AnySkirmisher, _: Answer) -> None:
    enemy.stared_at_in = table.position.turn
    _used(table, figure, SkillId.HARD_STARE, enemy)
    table.test_nerve(enemy, figure)


def _rope(table: SkilledTable, figure: Fighter, enemy: Fighter, _: Answer) -> None:
    _used(table, figure, SkillId.ROPER, enemy)
    if table.attempt(figure, TO_ROPE, table.tables.number("skills.rope-need")):
        table.pull_down(enemy)
