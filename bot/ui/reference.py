"""The replies to `/rules` and `/help`."""

from collections.abc import Sequence

from bot.ui.message import Message, Style, button
from bot.ui.routes import Route, Verb
from rules.engine.rulebook import AnyRulebook
from rules.names import signed
from rules.narration.text import bold, listed, plain
from rules.tables import Entry, Mark, Topic

_MOST_CHANGES = 20

TUTORIAL = Route(Verb.TUTORIAL, 0)
PLAY_THE_TUTORIAL = "Play the tutorial"

HELP = Message(
    title="Faro deals, calls and keeps score",
    text="""New here? `/tutorial` teaches you in a fight of five minutes.

**A fight**
1. Type `/game new`. Friends press **Join**, or you press **Add a bot**. Then press **Start**.
2. Everyone is lent a posse, and Faro stands it on the map.
3. Your cards come by DM, and **My hand** shows them too. Press **Ready**.
4. Faro calls from Kings down. On your card, pick who acts.
5. Tap a plan, such as a move and a shot. Faro measures and rolls the rest.

**In a fight**
`/shoot`, `/brawl`, `/move` and `/hand` do what the buttons do.
`/orders` answers reactions and re-rolls for you.
`/game status` brings the controls back down, and `/game undo` takes back a slip.
By post, `/queue` leaves orders for later, and `/game recap` catches you up.

**A posse of your own**
`/posse create` makes one that keeps its scars, its money and its fame from fight to fight.
`/posse show` opens its sheet, and `/campaign status` has the standings.
`/county start` gives it ground to hold, rival gangs and jobs, and `/county jobs` lists yours.

**At any time**
`/roll 2d6+3`, `4d6kh3`, `3d6!`, `6d6cs>=5`, `d66`, `3#d20 for luck`
`/resolve` rolls one shot or brawl, and `/odds` gives its chances.
`/rules` explains any rule, and says where it comes from.

`/game new scenario:` has duels, bank jobs and more, and `/game new rulebook:` has other games. \
For miniatures of your own, use `/game new map:own-table`. \
`/scenario show` gives a file from which to write a scenario of your own.""",
    rows=((button(TUTORIAL, PLAY_THE_TUTORIAL, Style.SUCCESS),),),
)


def spellings(topic: Topic) -> Sequence[str]:
    """The names by which a topic can be looked up."""
    return (topic.title, *topic.also)


def contents_message(book: AnyRulebook, changes: Sequence[str]) -> Message:
    lines = ["Ask `/rules` about any of these."]
    lines += [f"- {topic.title}" for topic in book.tables.topics.values()]
    if changes:
        more = ["`/campaign settings` lists the rest."] * (len(changes) > _MOST_CHANGES)
        lines += ["", "**Changed in this campaign**", *changes[:_MOST_CHANGES], *more]
    return Message(title=f"{book.title}: the rules", text="\n".join(lines))


def topic_message(topic: Topic, related: Sequence[Topic], coming: Topic) -> Message:
    """A topic of the rules. `coming` is the same topic as it will be in the next fight."""
    used = {rule.mark for rule in topic.rules.values()} | {e.mark for e in topic.entries.values()}
    lines = topic_lines(topic)
    if due := [key for key, entry in coming.entries.items() if entry != topic.entries[key]]:
        lines += ["", "From the next fight:"]
        lines += [_entry(coming.entries[key], key in topic.modifiers) for key in due]
        used |= {coming.entries[key].mark for key in due}
    key = " · ".join(f"`{mark}` {mark.meaning}" for mark in Mark if mark in used)
    also = [f"See also: {', '.join(other.title for other in related[:5])}."] if related else []
    return Message(title=topic.title, text="\n".join([*lines, "", key, *also]))


def topic_lines(topic: Topic) -> list[str]:
    """A topic in Markdown that reads the same in Discord and in the docs."""
    lines = []
    for key, rule in topic.rules.items():
        name = f"{bold(rule.name + '.')} " if rule.name else ""
        lines.append(f"- `{rule.mark}` {name}{plain(topic.text(key))}")
    if topic.columns:
        lines += ["", f"Rows give {listed(topic.columns)}, in that order."]
    if topic.entries:
        lines.append("")
    lines += [_entry(entry, key in topic.modifiers) for key, entry in topic.entries.items()]
    return lines[1:] if lines[0] == "" else lines


def _entry(entry: Entry, modifier: bool) -> str:
    shown = " / ".join(
        signed(value) if modifier and value else str(value) for value in entry.values
    )
    return f"- `{entry.mark}` {plain(entry.name[0].upper() + entry.name[1:])}: **{shown}**"
