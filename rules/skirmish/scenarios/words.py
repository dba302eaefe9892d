"""Words for a scenario's objective."""

from rules.narration.engine import VERDICTS
from rules.narration.narrator import Names, tell
from rules.skirmish.scenarios.events import Feat, Happened
from rules.skirmish.scenarios.getaways import FORCE_THE_LOCK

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
