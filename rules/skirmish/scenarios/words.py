"""Words for a scenario's objective."""

from rules.engine.position import Ending, Result
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Names, tell
from rules.narration.result import by_the_objective
from rules.skirmish.position import AnySkirmishPosition, SkirmishPosition
from rules.skirmish.scenarios import SCENARIOS
from rules.skirmish.scenarios.events import Feat, Happened
from rules.skirmish.scenarios.getaways import FORCE_THE_LOCK, Getaway, Jailbreak

VERDICTS[FORCE_THE_LOCK] = ("It gives!", "It holds.")

_FEATS = {
    Feat.LIFTED: "💰 {name} shoulders {prize}, and will move at half speed.",
    Feat.DROPPED: "💰 {name} drops {prize} on the spot.",
    Feat.GOT_AWAY: "🌄 {name} gets clean away!",
    Feat.FREED: "🗝️ {name} is out of the cell, and acts {when}.",
    Feat.DREW: "🔫 {name} draws iron! Now anyone may shoot.",
}


@tell.register
def _(event: Happened, names: Names) -> str:
    when = "from the next turn" if names.view.book.has_turns else "at once"
    return _FEATS[event.feat].format(name=names.star(event.figure), prize=event.prize, when=when)


@by_the_objective.register(SkirmishPosition)
def _(position: AnySkirmishPosition, result: Result, names: Names) -> str:
    scenario, carrier = SCENARIOS[position.objective.scenario], position.objective.carrier
    held_out = result.ending is Ending.TURN_LIMIT and result.winner == position.favoured
    if result.winner is None or not (held_out or result.ending is Ending.OBJECTIVE):
        return ""
    if not isinstance(scenario, Getaway):
        return "The other side drew iron first, and so had to finish it in time."
    rescue = isinstance(scenario, Jailbreak)
    if carrier and result.winner == position.sides[0]:
        loot = "" if rescue else f" with {scenario.prize}"
        return f"{names.figure(carrier)} got away{loot}."
    if held_out:
        return f"Nobody got away with {'the prisoner' if rescue else scenario.prize}."
    return "The prisoner is past rescuing."
