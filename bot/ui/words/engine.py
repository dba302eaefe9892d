"""Words for what can happen in any rulebook."""

from bot.ui.text import bold, plain
from bot.ui.words.voice import Cast, Heading, heading, recount, tell, working
from rules.engine import events
from rules.engine.position import Status
from rules.names import counted

VERDICTS: dict[str, tuple[str, str]] = {}
"""What to say when a roll for some purpose passes, and when it fails."""

_OUT = {
    Status.SHOT_DOWN: "☠️ {} goes down in the dust, and stays there.",
    Status.KNOCKED_OUT: "💫 {} is out cold.",
    Status.DROWNED: "🌊 {} has drowned.",
    Status.FLED: "🐎 {} has lit out for good.",
    Status.SURRENDERED: "🙌 {} reaches for the sky, and is out of the fight.",
}


@recount.register
def _(event: events.Note) -> str:
    return plain(event.text)


@tell.register
def _(event: events.Note, cast: Cast) -> str:
    return plain(event.text)


@tell.register
def _(event: events.FightBegan, cast: Cast) -> str:
    return f"\n🔒 The dice are sealed. The SHA-256 of their seed is\n`{event.commitment}`"


@heading.register
def _(event: events.TurnBegan, cast: Cast) -> Heading:
    return Heading(f"Turn {event.turn} of {event.limit}")


@tell.register
def _(event: events.TurnBegan, cast: Cast) -> str:
    return "This is the last turn." if event.turn >= event.limit else ""


@tell.register
def _(event: events.Checked, cast: Cast) -> str:
    passed, failed = VERDICTS.get(event.purpose, ("Made it.", "No luck."))
    return (
        f"🎲 {cast.figure(event.figure)} needs {event.need} {plain(event.purpose)}: "
        f"{working(event.throw)}. {passed if event.passed else failed}"
    )


@tell.register
def _(event: events.WentOut, cast: Cast) -> str:
    return _OUT[event.status].format(cast.star(event.figure))


@tell.register
def _(event: events.Withdrew, cast: Cast) -> str:
    if event.why is events.Withdrawal.CONCEDED:
        return f"🏳️ {cast.player(event.seat)} concedes."
    return f"🏳️ {cast.player(event.seat)}'s posse has had enough, and quits the field."


@tell.register
def _(event: events.SideOut, cast: Cast) -> str:
    news = "this turn is the last" if cast.view.book.has_turns else "time is short"
    return f"🔔 With a side out, **{news}**."


@tell.register
def _(event: events.SitsOut, cast: Cast) -> str:
    return f"⏸️ {cast.figure(event.figure)} has missed this turn's call, and acts from the next."


@tell.register
def _(event: events.Skipped, cast: Cast) -> str:
    if event.timed_out:
        return f"⏳ No word from {cast.player(event.seat)}, so the default stands."
    return f"⏭️ {bold(cast.actor)} moves play on past {cast.player(event.seat)}."


@heading.register
def _(event: events.Undone, cast: Cast) -> Heading:
    return Heading("Undone")


@tell.register
def _(event: events.Undone, cast: Cast) -> str:
    said = f"↩️ {bold(cast.actor)} winds play back to before the last decision."
    if event.draws:
        draws = counted(event.draws, "roll or shuffle", "rolls or shuffles")
        said += f" The record keeps {draws} as undone."
    return said


@tell.register
def _(event: events.Corrected, cast: Cast) -> str:
    subject = cast.figure(event.figure) if event.figure else "the turn limit"
    book, change = cast.view.book, event.change
    if not (event.figure or book.has_turns):
        subject, change = "the time limit", book.length(cast.view.position.turn_limit)
    reason = f" ({plain(' '.join(event.reason.split()))})" if event.reason.strip() else ""
    return f"⚖️ {bold(cast.actor)} corrects {subject}: {plain(change)}{reason}."


@heading.register
def _(event: events.Restarted, cast: Cast) -> Heading:
    return Heading("From the top")


@tell.register
def _(event: events.Restarted, cast: Cast) -> str:
    return "🔧 Faro was upgraded in mid-action, so the action starts again, on the same dice."
