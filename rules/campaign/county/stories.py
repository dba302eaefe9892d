"""The county in plain words: its jobs, its tidings and its cards. Nothing here is Markdown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.campaign.campaign import Campaign
from rules.campaign.county.cards import dollars_of
from rules.campaign.county.change import county_of
from rules.campaign.county.lobbies import GUARDS, script_of_job
from rules.campaign.county.stakes import pay_of
from rules.campaign.county.state import Holding, Job, takings
from rules.campaign.county.tidings import Meeting, Tiding, Turned
from rules.campaign.prices import bounty_on
from rules.campaign.roster import STRANGER, STRANGERS, Mention, Roster
from rules.content.county.library import CARDS, GANGS, JOBS, WORDS
from rules.content.county.schema import Aim, Effect, Favour
from rules.content.kit import kit_name
from rules.names import counted
from rules.narration.text import sentence
from rules.skirmish.scenarios.reading import read_scenario
from rules.tables import RuleTables

_NEEDS_NO_ARTICLE = re.compile(r"(the|an?|los|las|el|la) |\S+['’]s ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Brief:
    """A job in words. `setting` names its scenario, and its enemy if the story does not."""

    title: str
    story: str
    history: str
    setting: str
    stake: str


def the(posse: str) -> str:
    """A posse's name as a sentence has it."""
    if posse == STRANGERS:
        return posse.lower()
    return posse if _NEEDS_NO_ARTICLE.match(posse) else f"the {posse}"


def filled(ways: Sequence[str], turn: int, names: Mapping[str, object]) -> str:
    """One of some ways to say a thing. `{Name}` is `{name}` at the start of a sentence."""
    capitals = {sentence(key): sentence(str(name)) for key, name in names.items()}
    return ways[turn % len(ways)].format_map({**names, **capitals})


def told(tiding: Tiding, turn: int = 0) -> str:
    names = {
        "posse": the(tiding.posse.name),
        "rival": the(tiding.rival.name if tiding.rival else GUARDS.lower()),
        "figure": name_of(tiding.figure),
        "other": name_of(tiding.other),
        "place": tiding.place or "a place unknown",
    }
    return filled(WORDS["news"][tiding.news], turn, names)


def name_of(figure: Mention | None) -> str:
    return figure.name if figure else STRANGER


def favour_words(holding: Holding, tables: RuleTables, priced: bool) -> str:
    """What a holding is worth to its holder."""
    gains = [f"${takings(holding, tables)} a fight"] * priced
    if holding.favour and not (priced and holding.favour is Favour.MONEY):
        gains.append(tables.topics["favours"].text(holding.favour))
    return "; ".join(gains)


def brief(campaign: Campaign, job: Job) -> Brief:
    county, kind = county_of(campaign), JOBS[job.kind]
    posse, enemy, place = (
        campaign.roster(job.posse),
        campaign.find(job.enemy),
        county.places[job.place],
    )
    scenario = read_scenario(script_of_job(campaign, job))
    members = {member.key: member for each in (posse, enemy) if each for member in each.members}
    figure, other = members.get(job.figure), members.get(job.other)
    boss = enemy and enemy.boss
    names = {
        "enemy": the(enemy.name if enemy else GUARDS.lower()),
        "boss": boss.name if boss else "their captain",
        "place": place.name,
        "figure": figure.name if figure else STRANGER,
        "other": other.name if other else STRANGER,
        "bounty": bounty_on(figure, campaign.tables) if figure else 0,
        "scene": next((g.scene for g in county.grudges if g.figure == job.figure), "")
        or "their last meeting",
        "favour": favour_words(place, campaign.tables, campaign.priced),
        "scenario": scenario.name,
        "briefing": scenario.briefing or "The referee has posted this one.",
    }
    is_for_a_place = job.aim is Aim.POSTED and county.notice and county.notice.holding
    stakes = [
        (dollars := pay_of(campaign, job)) and campaign.priced and f"${dollars}",
        repute_words(kind.repute),
        filled([JOBS["take"].stake if is_for_a_place else kind.stake], 0, names),
    ]
    story = filled(kind.stories, job.number // campaign.tables.number("jobs.offered"), names)
    setting = scenario.name
    if enemy and not enemy.is_rival:
        setting += f", against {enemy.owner.name}'s posse"
    elif enemy and enemy.name not in story and job.aim is not Aim.POSTED:
        setting += f", against {names['enemy']}"
    return Brief(
        title=filled([kind.title], 0, names),
        story=story,
        history=_history(campaign, job, enemy) if enemy else "",
        setting=f"Posted by the referee, at {place.name}" if is_for_a_place else setting,
        stake=", ".join(stake for stake in stakes if isinstance(stake, str) and stake),
    )


def repute_words(steps: int) -> str:
    way = "toward the law" if steps > 0 else "toward outlawry"
    return f"{'a step' if abs(steps) == 1 else counted(abs(steps), 'step')} {way}" * bool(steps)


def _history(campaign: Campaign, job: Job, enemy: Roster) -> str:
    """Something true about the two posses, and another thing in the next job."""
    county, facts = county_of(campaign), []
    if job.aim in (Aim.DUEL, Aim.POSTED):
        return ""
    for grudge in county.grudges_of(job.enemy, job.posse):
        figure, culprit = enemy.find(grudge.figure), campaign.roster(job.posse).find(grudge.culprit)
        if figure and figure.is_fit and culprit:
            facts.append(f"{figure.name} will be there, scarred, and looking for {culprit.name}.")
    if meeting := county.meeting(job.posse, job.enemy):
        facts.append(_last_time(meeting, job.posse, the(enemy.name)))
    if (outfit := county.outfit(job.enemy)) and outfit.gang and not meeting:
        facts.append(f"{sentence(the(enemy.name))} {WORDS['manners'][GANGS[outfit.gang].manner]}.")
    return facts[job.number % len(facts)] if facts else ""


def _last_time(meeting: Meeting, posse: int, enemy: str) -> str:
    results = {0: f"you and {enemy} settled nothing", posse: f"you beat {enemy}"}
    result = results.get(meeting.winner, f"{enemy} beat you")
    result += f" at {meeting.place}" * bool(meeting.place)
    return f"Last time, {result}." if meeting.times > 1 else f"{sentence(result)}."


def card_text(card: str, figure: str) -> str:
    return filled([CARDS[card].text], 0, {"figure": figure})


def outcome_of(turned: Turned) -> str:
    """What came of a card, after its text. Nothing has, if it waits for a choice."""
    if turned.choice is None:
        return ""
    effects = CARDS[turned.card].effects
    effect = effects[min(turned.choice, len(effects) - 1)]
    joins = [f"{turned.recruit.name} joins"] if turned.recruit else []
    gains = ", ".join([*_gains(effect, turned.dollars), *joins])
    said = filled([effect.told], 0, {"figure": name_of(turned.figure)})
    return " ".join(filter(None, (said, gains and f"({sentence(gains)}.)")))


def promise_of(campaign: Campaign, card: str, choice: int) -> str:
    """What one of a card's buttons would do."""
    effect = CARDS[card].effects[choice]
    gains = [*_gains(effect, dollars_of(card, choice, campaign.tables) * campaign.priced)]
    shown = {
        "a recruit": effect.recruit,
        "no more bounty": effect.pardons,
        "an injury is cured": effect.cures,
        "misses a fight": effect.lays_up,
        "goes free": effect.frees,
    }
    return ", ".join([*gains, *(words for words, applies in shown.items() if applies)])


def _gains(effect: Effect, dollars: int) -> Iterator[str]:
    gains = (
        dollars and f"{'+' if dollars > 0 else '−'}${abs(dollars)}",
        repute_words(effect.repute),
        effect.job and f"a job, {JOBS[effect.job].name}",
        effect.gives and f"{kit_name(effect.gives)} gained",
        effect.points and counted(effect.points, "tombstone point"),
        effect.bounty and f"${effect.bounty} more bounty",
    )
    return (gain for gain in gains if isinstance(gain, str) and gain)
