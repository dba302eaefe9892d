"""What the newspaper says of a fight in a county: the stake, the history, and the consequences."""

from collections.abc import Iterable, Iterator

from bot.ui.text import in_words
from rules.campaign.annals import Report, Season
from rules.campaign.county.stories import filled, name_of, the, told
from rules.campaign.county.tidings import Dispatch, Errand, News, Tally, Tiding
from rules.campaign.roster import Roster
from rules.content.county.library import JOBS, WORDS
from rules.content.county.schema import Aim
from rules.names import counted
from rules.narration.text import listed, sentence

_MOST_TOLD = 5
_MINOR_NEWS = (News.HIRED, News.HORSE, News.LAY_LOW, News.SCARRED)
"""The first tidings to be left out, where there is not room for all."""
_RESULTS = (News.TOOK, News.CLAIMED, News.HELD, News.SHOWDOWN_WON)
"""Those that say who won."""
_CHAPTERS = ("To begin at the beginning.", "There was more to come.", "And so to the end.")
_HEADLINES = {
    News.BOSS_KILLED: "{figure} Slain!",
    News.BROKE_UP: "The End of {posse}!",
    News.AVENGED: "Revenge for {figure}!",
}


def headline(report: Report) -> str:
    """The headline for a fight's greatest consequence, or else for its job. It may be empty."""
    county = report.county
    if county is None:
        return ""
    job, big = county.job, [tiding for tiding in county.outcome if tiding.news in _HEADLINES]
    is_for_much = job and JOBS[job.kind].aim in (Aim.SHOWDOWN, Aim.TAKE, Aim.DEFEND, Aim.DUEL)
    for tiding in sorted(big, key=lambda each: list(_HEADLINES).index(each.news)):
        if not is_for_much or (tiding.news is not News.AVENGED and job and job.kind != "showdown"):
            names = {"figure": name_of(tiding.figure), "posse": the(tiding.posse.name)}
            return filled([_HEADLINES[tiding.news]], 0, names)
    if job is None or report.winner is None or not _went_as_usual(report, job):
        return ""
    kind = JOBS[job.kind]
    cries = kind.won if report.winner == job.side else kind.lost
    return filled(cries, report.fight, _names(report))


def opener(report: Report) -> str:
    return filled(WORDS["openers"], report.fight - 1, {})


def occasion(report: Report, job: Errand) -> str:
    """What the fight was about, who else was in it, and how the two had fared before."""
    named = {each.posse for each in (job.posse, job.rival) if each}
    others = [
        f"{sentence(the(account.posse.name))} rode "
        f"{'with' if account.side == job.side else 'against'} {the(job.posse.name)}."
        for account in report.accounts
        if account.posse.posse and account.posse.posse not in named
    ]
    lead = filled(JOBS[job.kind].reports, report.fight, _names(report))
    return " ".join(filter(None, (lead, *others[:3], _history(job))))


def consequences(report: Report, county: Dispatch) -> str:
    winners = [the(a.posse.name) for a in report.accounts if a.side == report.winner]
    ways = ("The day went to {}.", "It ended in favour of {}.", "Honours went to {}.")
    result = ways[report.fight % len(ways)].format(listed(winners[:4]))
    said = _sentences(sorted(county.outcome, key=lambda t: t.news not in _RESULTS), report.fight)
    is_plain = any(tiding.news in _RESULTS for tiding in county.outcome)
    if report.winner is None:
        return f"Nobody could claim the field. {said}".strip()
    return said if is_plain else f"{result} {said}".strip()


def elsewhere(report: Report, county: Dispatch) -> str:
    said = _sentences(county.elsewhere, report.fight)
    return said and f"Elsewhere in the county: {said}"


def of_the_season(season: Season, champion: Roster | None) -> Iterator[str]:
    """The paragraphs of its last front page."""
    yield (
        f"The season is over, and the county belongs to {the(season.champion.name)}, who won "
        f"{season.won} of {counted(season.fights, 'fight')}."
    )
    turns = [told(tiding, place) for place, tiding in enumerate(season.story)]
    parts = min(len(turns), len(_CHAPTERS))
    for part, opening in enumerate(_CHAPTERS[:parts]):
        chapter = turns[len(turns) * part // parts : len(turns) * (part + 1) // parts]
        yield " ".join([opening, *chapter] if parts == len(_CHAPTERS) else chapter)
    best = max(champion.members if champion else [], key=lambda m: len(m.victims), default=None)
    if best and best.victims:
        toll = in_words(len(best.victims))
        yield f"The champions' best gun is {best.name}, who has put down {toll} in all."


def who_holds_what(tallies: Iterable[Tally]) -> str:
    ranked = sorted(tallies, key=lambda tally: -tally.holdings)
    return ", ".join(f"{tally.posse.name} ({tally.holdings or 'none'})" for tally in ranked) + "."


def _went_as_usual(report: Report, job: Errand) -> bool:
    """Whether a job's own headline is true of the way that it ended.

    A manhunt or a rescue can be won without the quarry's fall, or with the prisoner dead.
    """
    assert report.county is not None
    aim, news = JOBS[job.kind].aim, {tiding.news for tiding in report.county.outcome}
    if aim in (Aim.HUNT, Aim.HUNTED):
        has_fallen = any(d.figure == job.figure and d.status.fallen for d in report.downfalls)
        return has_fallen == (report.winner == 1)
    if aim in (Aim.RESCUE, Aim.GUARD):
        return (News.FREED in news) == (report.winner == 1)
    return News.TOO_LATE not in news


def _names(report: Report) -> dict[str, str]:
    assert report.county is not None and report.county.job is not None
    job = report.county.job
    rival = job.rival.name if job.rival else ""
    return {
        "posse": the(job.posse.name),
        "enemy": the(rival) if rival else "hired guards",
        "first": job.posse.name,
        "second": rival or "Hired Guards",
        "place": report.place or "a place unknown",
        "figure": name_of(job.figure),
        "other": name_of(job.other),
        "scenario": report.title,
    }


def _history(job: Errand) -> str:
    if job.rival is None or job.kind == "posted":
        return ""
    if job.guards:
        return f"{sentence(the(job.rival.name))} left the fighting to hired guards."
    if (before := job.before) is None:
        return "The two had not met before."
    winner = next((each for each in (job.posse, job.rival) if each.posse == before.winner), None)
    how = f"{the(winner.name)} had the better of it" if winner else "nothing was settled"
    where = f" at {before.place}" * bool(before.place)
    if before.times == 1:
        return f"They had met once before{where and ','}{where}, when {how}."
    often = "twice" if before.times == 2 else f"{in_words(before.times)} times"
    return f"They had met {often} before, and last time{where} {how}."


def _sentences(tidings: Iterable[Tiding], turn: int) -> str:
    every = list(enumerate(tidings))
    kept = sorted(sorted(every, key=lambda each: each[1].news in _MINOR_NEWS)[:_MOST_TOLD])
    return " ".join(told(tiding, turn + place) for place, tiding in kept)
