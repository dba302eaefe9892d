"""The newspaper: a headline and a story, from what a report says happened."""

import calendar
from collections import Counter
from collections.abc import Iterator

from bot.art.newspaper import FrontPage
from bot.ui import county_story
from bot.ui.message import Message
from bot.ui.text import clip, in_words
from bot.ui.wanted import likeness_of
from rules.campaign.annals import Downfall, Fate, Report, Season
from rules.campaign.campaign import Campaign
from rules.campaign.county.stories import the
from rules.campaign.roster import Mention
from rules.content.catalogue import DYNAMITE, Catalogue, Kind
from rules.engine.position import Ending, Status
from rules.figures import title_of
from rules.narration.text import bold, listed, plain, sentence
from rules.skirmish.scenarios.library import USUAL_SCENARIO

_MOST_TOLD = 5
_MOST_NAMED = 4
_AFFAIRS = {
    "high-noon": "an affair of honour",
    "bank-job": "a raid on the bank",
    "jailbreak": "a raid on the jail",
    "saloon-brawl": "a difference of opinion over drinks",
    "ambush": "an ambush of the payroll",
    "train-robbery": "a hold-up of the express",
    "cattle-raid": "a raid on the herd",
    "last-stand": "a siege of the mission",
    "bounty-hunt": "a hunt for the Mabry brothers",
    "hanging": "a riot at the gallows",
    "buried-gold": "a quarrel over buried gold",
}
_OUTCOMES = {
    # For each of the scenario's sides, if it wins.
    "bank-job": ("Bank Falls to {first}!", "Bank Saved from {first}!"),
    "jailbreak": ("Jail Falls to {first}!", "Jail Holds Against {first}!"),
    "ambush": ("Payroll Gets Through!", "Payroll Falls to {second}!"),
    "train-robbery": ("Train Robbed by {first}!", "Train Saved from {first}!"),
    "cattle-raid": ("Herd Run Off by {first}!", "Herd Saved from {first}!"),
    "last-stand": ("No Shifting {first}!", "Last Stand of {first}!"),
    "bounty-hunt": ("Bounty Goes to {first}!", "No Bounty for {first}!"),
    "hanging": ("Gallows Cheated by {first}!", "Rescue Fails for {first}!"),
    "buried-gold": ("Gold Goes to {winner}!",) * 3,
}
_ENDINGS = {
    Ending.OBJECTIVE: "and that settled the business",
    Ending.TURN_LIMIT: "as the light failed",
    Ending.ALL_BROKE: "when all parties lost their nerve together",
    Ending.DECLARED: "by the word of the referee",
}
_OPENERS = ("After that came", "Next was", "Then went", "Later went")
_UNORDERED_OPENERS = ("Among those to go was", "Another was", "So too went")


def front_page_message(campaign: Campaign, report: Report) -> Message:
    return _as_message(front_page(campaign, report), f"No. {report.fight}")


def front_page(campaign: Campaign, report: Report) -> FrontPage:
    face, action = report.face, _action(report, campaign.catalogue)
    story = [_lead(report), action, _close(report)]
    if county := report.county:
        lead = county_story.occasion(report, county.job) if county.job else _lead(report)
        story = [
            f"{county_story.opener(report)} {lead}",
            action,
            county_story.consequences(report, county),
            county_story.elsewhere(report, county),
        ]
    return FrontPage(
        masthead=_masthead(campaign),
        dateline=_dateline(report.season, f"No. {report.fight}", report.day),
        headline=headline(report),
        deck=_deck(report),
        story=tuple(filter(None, (*story, report.paragraph))),
        notices=tuple((heading, clip(text, 250)) for heading, text in _notices(report)),
        likeness=face and likeness_of(face),
        caption=face.name if face else "",
    )


def last_page_message(campaign: Campaign, season: Season) -> Message:
    """The extra that closes a county's season, and tells its story."""
    champion, roster = the(season.champion.name), campaign.find(season.champion.posse)
    face = roster and roster.boss
    page = FrontPage(
        masthead=_masthead(campaign),
        dateline=_dateline(season.season, "Extra", season.day),
        headline=f"{sentence(champion)} Are Champions!",
        deck=f"The whole story of season {season.season}",
        story=tuple(county_story.of_the_season(season, roster)),
        notices=(("Holdings at the last", clip(county_story.who_holds_what(season.tallies), 250)),),
        likeness=likeness_of(face.figure) if face else None,
        caption=face.name if face else "",
    )
    return _as_message(page, "Extra")


def _as_message(page: FrontPage, number: str) -> Message:
    notices = [f"{bold(heading + '.')} {plain(text)}" for heading, text in page.notices]
    text = [bold(page.headline), *map(plain, page.story), *notices]
    return Message(title=f"{page.masthead}, {number}", text="\n\n".join(text), front_page=page)


def _masthead(campaign: Campaign) -> str:
    name = campaign.name if campaign.name.lower().startswith("the ") else f"The {campaign.name}"
    return f"{name} Gazette"


def _dateline(season: int, number: str, day: str) -> str:
    _, month, date = map(int, day.split("-"))
    return f"Vol. {season}, {number} · {calendar.month_name[month]} {date} · Five Cents"


def headline(report: Report) -> str:
    winners = _side(report, report.winner)
    if outcome := county_story.headline(report) or _outcome(report):
        return outcome
    if star := _star(report):
        return f"{star[0].name} Drops {in_words(star[1]).title()}!"
    if dead := _dead(report):
        return (
            f"{dead[0]} Slain!"
            if len(dead) == 1
            else f"{in_words(len(dead)).title()} Go to Boot Hill!"
        )
    if not winners:
        return "Much Smoke, Nothing Settled"
    if not _fallen(report):
        return f"A Bloodless Day for {_side(report, report.winner, 1)}"
    cries = ("Victory for {}!", "The Day Goes to {}!", "No Stopping {}!")
    return cries[report.fight % len(cries)].format(_side(report, report.winner, 1))


def _outcome(report: Report) -> str:
    """The scenario's own headline for the side that won, if the paper has one."""
    roles = {account.role: account.side for account in report.accounts if account.role}
    roles = roles or dict(enumerate(sorted({account.side for account in report.accounts}), 1))
    for role, words in enumerate(_OUTCOMES.get(report.scenario, ()), 1):
        if report.winner is not None and roles.get(role) == report.winner:
            sides = {"first": roles.get(1), "second": roles.get(2), "winner": report.winner}
            return words.format_map({key: _side(report, side, 1) for key, side in sides.items()})
    return ""


def _deck(report: Report) -> str:
    fled = len(report.downfalls) - len(_fallen(report))
    tolls = {"down": len(_fallen(report)), "buried": len(_dead(report)), "fled": fled}
    toll = ", ".join(f"{in_words(count)} {word}" for word, count in tolls.items() if count)
    return (toll or "not a soul hurt").capitalize()


def _lead(report: Report) -> str:
    sides = sorted({account.side for account in report.accounts})
    first, *others = (_side(report, side, 2) for side in sides)
    named = report.title and report.scenario != USUAL_SCENARIO
    usual = f"the affair of “{report.title}”" if named else "an exchange of views by gunfire"
    affair = _AFFAIRS.get(report.scenario, usual)
    hired = sum(account.hired for account in report.accounts)
    return (
        f"{report.place or 'The town'} was the scene of {affair}, when {first} met {_few(others)}."
        + " Hired guns were seen among them." * bool(hired)
    )


def _action(report: Report, catalogue: Catalogue) -> str:
    """The story of who fell. If too many did, the headline's, the first and the last are told."""
    downfalls, dead, star = report.downfalls, _buried(report), _star(report)

    def worth_telling(place: int) -> tuple[bool, bool, bool]:
        downfall = downfalls[place]
        by_the_star = star is not None and downfall.by == star[0]
        return by_the_star, downfall.figure in dead, place in (0, len(downfalls) - 1)

    places = sorted(sorted(range(len(downfalls)), key=worth_telling, reverse=True)[:_MOST_TOLD])
    return " ".join(
        f"{_opener(report, nth, place)} {downfalls[place].figure.name}, "
        f"{manner(downfalls[place], catalogue)}."
        for nth, place in enumerate(places)
    )


def _opener(report: Report, nth: int, place: int) -> str:
    if report.recorded:
        return _UNORDERED_OPENERS[nth and 2 - nth % 2]
    if len(report.downfalls) == 1:
        return "The only one to go was"
    if nth == 0:
        return "First to go was" if place == 0 else "Among those to go was"
    return "Last of all went" if place == len(report.downfalls) - 1 else _OPENERS[nth - 1]


def manner(downfall: Downfall, catalogue: Catalogue) -> str:
    """How somebody went out, as words to follow their name."""
    if downfall.status in (Status.FLED, Status.DROWNED):
        return "who lit out for the hills" if downfall.status is Status.FLED else "drowned"
    weapon = None if downfall.weapon == DYNAMITE else catalogue.weapons.get(downfall.weapon)
    how = "knocked cold" if downfall.status is Status.KNOCKED_OUT else "shot down"
    if downfall.weapon == DYNAMITE:
        how = "dynamited"
    elif weapon and weapon.kind in (Kind.HAND, Kind.THROWN):
        how = "cut down"
    if downfall.by is None:
        return how
    culprit = f"{downfall.by.name}'s {weapon.name}" if weapon else downfall.by.name
    return (
        "a bystander, " * downfall.bystander
        + f"{how} by {culprit}"
        + ", to the regret of their own side" * downfall.friendly_fire
    )


def _close(report: Report) -> str:
    if report.winner is None:
        return "Nobody could claim the field, and this paper expects to hear more of the matter."
    winners = _side(report, report.winner, 2)
    quitters = [a.posse.name for a in report.accounts if a.quit and a.side != report.winner]
    why = f"when {_few(quitters)} gave it up" if quitters else _ENDINGS.get(report.ending)
    return f"The day went to {winners}, {why or 'with nobody left to dispute it'}."


def _notices(report: Report) -> Iterator[tuple[str, str]]:
    accounts = report.accounts
    if dead := _dead(report):
        yield "Deaths", f"{_few(dead)}, at rest on Boot Hill."
    if claims := [claim for account in accounts for claim in account.claims]:
        total = sum(claim.dollars for claim in claims)
        yield "Rewards paid", f"${total}, for {_few([claim.figure.name for claim in claims])}."
    if risen := [
        f"{honour.figure.name} ({title_of(honour.grade)})"
        for account in accounts
        for honour in account.honours
        if honour.grade
    ]:
        yield "Names to know", f"{_few(risen)}."
    if report.county:
        yield "Holdings", county_story.who_holds_what(report.county.tallies)


def _fallen(report: Report) -> list[Downfall]:
    return [downfall for downfall in report.downfalls if downfall.status.fallen]


def _star(report: Report) -> tuple[Mention, int] | None:
    """Whoever put down most enemies, with their number, if that makes a headline."""
    tallies = Counter(
        d.by
        for d in _fallen(report)
        if d.by and not (d.friendly_fire or d.bystander) and (d.by.posse or not report.recorded)
    )
    return next((tally for tally in tallies.most_common(1) if tally[1] >= 3), None)


def _buried(report: Report) -> list[Mention]:
    casualties = (casualty for account in report.accounts for casualty in account.casualties)
    return [casualty.figure for casualty in casualties if casualty.fate is Fate.DEAD]


def _dead(report: Report) -> list[str]:
    return [figure.name for figure in _buried(report)]


def _side(report: Report, side: int | None, most: int = _MOST_NAMED) -> str:
    names = [account.posse.name for account in report.accounts if account.side == side]
    return listed(names if len(names) <= most else [*names[:most], "company"])


def _few(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], "others"])
