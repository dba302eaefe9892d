"""The use of a skill, and its words."""

from rules.content.catalogue import SkillId
from rules.engine.events import Event
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Names, tell

TO_ROPE = "to throw a rope"
VERDICTS[TO_ROPE] = ("The loop drops true.", "It falls short.")
_USES = {
    SkillId.SAWBONES: "🩹 {figure} patches up {other}.",
    SkillId.RALLYING_CRY: "📣 {figure} gives a rallying cry, and puts heart into {other}.",
    SkillId.HARD_STARE: "👁️ {figure} gives {other} a hard stare.",
    SkillId.ROPER: "➰ {figure} shakes out a rope at {other}.",
    SkillId.POWDER_MAN: "🧨 {figure} knows just where to put a stick of dynamite.",
    SkillId.BODYGUARD: "🛡️ {figure} steps in front of {other}, and takes the bullet.",
    SkillId.GAMBLER: "🃏 {figure} has a card up his sleeve.",
    SkillId.MANHUNTER: "⛓️ {figure} wants {other} alive.",
}


class SkillUsed(Event):
    """A figure has used a skill, on `others` if it takes any."""

    figure: str
    skill: SkillId
    others: tuple[str, ...] = ()


@tell.register
def _(event: SkillUsed, names: Names) -> str:
    others = names.figures(event.others) or "nobody"
    return _USES[event.skill].format(figure=names.star(event.figure), other=others)
