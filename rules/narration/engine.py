"""Words for what can happen in any rulebook."""

from rules.engine import events
from rules.engine.position import Status
from rules.names import counted
from rules.narration.folding import Clause
from rules.narration.narrator import Heading, Names, heading, recount, tell, total, working
from rules.narration.text import bold, plain

VERDICTS: dict[str, tuple[str | Clause, str | Clause]] = {}
"""What to say when a roll for some purpose passes, and when it fails.

A string follows the whole working. A clause is given the figure as its subject, and only the total.
"""

_OUT = {
    Status.SHOT_DOWN: Clause(icon="☠️", does="goes down in the dust"),
    Status.KNOCKED_OUT: Clause(icon="💫", does="is out cold"),
    Status.DROWNED: Clause(icon="🌊", does="has drowned"),
    Status.FLED: Clause(icon="🐎", does="lights out for good", shared="{} light out for good"),
    Status.AWAY: Clause(icon="🌄", does="gets clean away", shared="{} get clean away"),
    Status.SURRENDERED: Clause(icon="🙌", does="reaches for the sky, and is out of the fight"),
}
_LAST_TURN = "⌛ **This is the last turn.**"


@recount.register
def _(event: events.Note) -> str:
    return plain(event.text)


@tell.register
def _(event: events.Note, names: Names) -> str:
    return plain(event.text)


@tell.register
def _(event: events.FightBegan, names: Names) -> str:
    return f"\n🔒 The dice are sealed. The SHA-256 of their seed is\n`{event.commitment}`"


@heading.register
def _(event: events.TurnBegan, names: Names) -> Heading:
    return Heading(f"Turn {event.turn} of {event.limit}")


@tell.register
def _(event: events.TurnBegan, names: Names) -> str:
    return _LAST_TURN if event.turn >= event.limit else ""


@tell.register
def _(event: events.Checked, names: Names) -> str | Clause:
    verdict = VERDICTS.get(event.purpose, ("Made it.", "No luck."))[not event.passed]
    roll = (
        f"🎲 {names.figure(event.figure)} needs {event.need} {plain(event.purpose)}: "
        f"{working(event.throw)}."
    )
    if isinstance(verdict, str):
        return f"{roll} {verdict}"
    rolled = total(event.throw)
    return verdict.model_copy(
        update={
            **names.subject(event.figure),
            "notes": (rolled,),
            "aside": verdict.aside and f"{verdict.aside}: {rolled}",
            "working": f"{roll} {'Made it.' if event.passed else 'No luck.'}",
        }
    )


@tell.register
def _(event: events.WentOut, names: Names) -> Clause:
    subject = names.subject(event.figure, starring=True)
    return _OUT[event.status].model_copy(update={**subject, "then": "."})


@tell.register
def _(event: events.Withdrew, names: Names) -> str:
    if event.why is events.Withdrawal.CONCEDED:
        return f"🏳️ {names.player(event.seat)} concedes."
    return f"🏳️ {names.player(event.seat)}'s posse has had enough, and quits the field."


@tell.register
def _(event: events.SideOut, names: Names) -> str:
    news = "this turn is the last" if names.view.book.has_turns else "time is short"
    return f"🔔 With a side out, **{news}**."


@tell.register
def _(event: events.SitsOut, names: Names) -> str:
    return f"⏸️ {names.figure(event.figure)} has missed this turn's call, and acts from the next."


@tell.register
def _(event: events.Skipped, names: Names) -> str:
    if event.timed_out:
        return f"⏳ No word from {names.player(event.seat)}, so the default stands."
    return f"⏭️ {bold(names.actor)} moves play on past {names.player(event.seat)}."


@tell.register
def _(event: events.PlanStopped, names: Names) -> str:
    return f"✋ {names.figure(event.figure)} stops: {plain(event.why)}."


@heading.register
def _(event: events.Undone, names: Names) -> Heading:
    return Heading("Undone")


@tell.register
def _(event: events.Undone, names: Names) -> str:
    said = f"↩️ {bold(names.actor)} winds play back to before the last decision."
    if event.draws:
        draws = counted(event.draws, "roll or shuffle", "rolls or shuffles")
        said += f" The record keeps {draws} as undone."
    return said


@tell.register
def _(event: events.Corrected, names: Names) -> str:
    subject = names.figure(event.figure) if event.figure else "the turn limit"
    book, position, change = names.view.book, names.view.position, event.change
    if not (event.figure or book.has_turns):
        subject, change = "the time limit", book.length(position.turn_limit)
    reason = f" ({plain(' '.join(event.reason.split()))})" if event.reason.strip() else ""
    said = f"⚖️ {bold(names.actor)} corrects {subject}: {plain(change)}{reason}."
    made_last = not event.figure and book.has_turns and position.turn >= position.turn_limit
    return f"{said}\n{_LAST_TURN}" if made_last else said


@heading.register
def _(event: events.Restarted, names: Names) -> Heading:
    return Heading("From the top")


@tell.register
def _(event: events.Restarted, names: Names) -> str:
    return "🔧 Faro was upgraded in mid-action, so the action starts again, on the same dice."
