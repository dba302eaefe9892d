"""The deck of events, from which a posse turns a card after each fight."""

from collections.abc import Callable

from rules.campaign.campaign import Campaign
from rules.campaign.county.change import CountyChange
from rules.campaign.county.offers import is_varied
from rules.campaign.county.openings import openings
from rules.campaign.county.state import Dilemma, Outfit
from rules.campaign.county.tidings import Turned
from rules.campaign.dealings import Dealings, can_carry, with_kit
from rules.campaign.roster import Member
from rules.content.county.library import CARDS, card_number
from rules.content.county.schema import Card, Effect, Subject
from rules.content.kit import kit_of
from rules.dice import pick, shuffled
from rules.errors import IllegalActionError
from rules.figures import capped
from rules.tables import RuleTables

_SUBJECTS: dict[Subject, Callable[[Member], object]] = {
    Subject.FIT: lambda member: member.is_fit,
    Subject.WANTED: lambda member: member.bounty,
    Subject.INJURED: lambda member: member.figure.injuries and not member.held_by,
    Subject.LAID_UP: lambda member: member.laid_up and not member.held_by,
    Subject.CAPTIVE: lambda member: member.held_by,
    Subject.MOUNTED: lambda member: member.is_fit and member.figure.horse,
}
_FEWEST_FIT = 4
"""A posse with fewer has nobody laid up by a card."""


def turn_card(change: CountyChange, outfit: Outfit) -> Turned:
    """The top card that can happen to a posse. It takes effect at once, unless it is a choice."""
    county, roster = change.county, change.roster(outfit)
    if not any(_can_happen(change, outfit, CARDS[key]) for key in county.deck):
        county.deck = shuffled(CARDS, change.dice)
    key = next(key for key in county.deck if _can_happen(change, outfit, CARDS[key]))
    county.deck.remove(key)
    card = CARDS[key]
    member = pick(_subjects(change, outfit, card), change.dice) if card.about else None
    if not card.is_a_choice:
        return _apply(change, outfit, key, 0, member)
    figure = member.key if member else 0
    outfit.dilemma = Dilemma(card=key, figure=figure, fight=change.campaign.fights)
    return Turned(posse=roster.mention(), card=key, figure=member and roster.mention(member))


def choose(campaign: Campaign, posse: int, fight: int, choice: int) -> Turned:
    """Make the choice on the card that a posse turned after a fight. Raises RulesError."""
    change = CountyChange(campaign)
    outfit = change.county.outfit(posse)
    if not (outfit and (dilemma := outfit.dilemma) and dilemma.fight == fight):
        raise IllegalActionError("That card is settled. /county jobs has anything that is open.")
    roster, card = change.roster(outfit), CARDS[dilemma.card]
    member, effect = roster.find(dilemma.figure), card.effects[choice]
    is_gone = card.about and member not in _subjects(change, outfit, card)
    if choice == 0 and (is_gone or not _can_apply(change, outfit, effect)):
        raise IllegalActionError("Things have changed, and that cannot be done. Pick the other.")
    cost = -dollars_of(dilemma.card, choice, change.tables) * campaign.priced
    if cost > roster.cash:
        raise IllegalActionError(
            f"That costs ${cost}, and {roster.name} has ${roster.cash}. "
            "Sell some kit, or pick the other."
        )
    outfit.dilemma = None
    return _apply(change, outfit, dilemma.card, choice, member)


def dollars_of(card: str, choice: int, tables: RuleTables) -> int:
    """What an effect brings in, which is below zero for a cost."""
    if not (usual := CARDS[card].effects[choice].dollars):
        return 0
    return tables.number(card_number(card, choice)) * (1 if usual > 0 else -1)


def _subjects(change: CountyChange, outfit: Outfit, card: Card) -> list[Member]:
    gifts = [effect.gives for effect in card.effects if effect.gives]
    return [
        member
        for member in change.roster(outfit).members
        if card.about
        and _SUBJECTS[card.about](member)
        and all(can_carry(member.figure, gift) for gift in gifts)
    ]


def _can_happen(change: CountyChange, outfit: Outfit, card: Card) -> bool:
    dollars = card.effects[0].dollars
    is_about_money = dollars > 0 or (dollars and not card.is_a_choice)
    return (
        (change.campaign.priced or not is_about_money)
        and bool(not card.about or _subjects(change, outfit, card))
        and bool(not card.landed or change.county.held_by(outfit.posse))
        and all(_can_apply(change, outfit, effect) for effect in card.effects)
    )


def _can_apply(change: CountyChange, outfit: Outfit, effect: Effect) -> bool:
    county, members = change.county, change.roster(outfit).members
    if effect.recruit:
        return len(members) < change.number("posses.roster")
    if effect.lays_up:
        return sum(member.is_fit for member in members) >= _FEWEST_FIT
    if effect.lifts_threat:
        return any(holding.threat for holding in county.held_by(outfit.posse))
    if effect.job:
        jobs = openings(change.campaign, outfit.model_copy(update={"lead": effect.job}))
        return any(job.kind == effect.job and is_varied(county, job) for job in jobs)
    return True


def _apply(
    change: CountyChange, outfit: Outfit, card: str, choice: int, member: Member | None
) -> Turned:
    roster, effect, recruit = change.roster(outfit), CARDS[card].effects[choice], None
    dollars = max(dollars_of(card, choice, change.tables), -roster.cash) * change.campaign.priced
    roster.earn(dollars)
    roster.revision += 1
    change.shift_repute(outfit, effect.repute)
    outfit.lead = effect.job or outfit.lead
    if effect.recruit:
        dealings = Dealings(change.campaign, roster)
        dealings.enrol(recruit := Member(figure=effect.recruit.but(name=dealings.spare_name())))
    for holding in change.county.held_by(outfit.posse) if effect.lifts_threat else ():
        holding.threat = None
    if member:
        _befall(member, effect)
    return Turned(
        posse=roster.mention(),
        card=card,
        figure=member and roster.mention(member),
        choice=choice,
        dollars=dollars,
        recruit=recruit and roster.mention(recruit),
    )


def _befall(member: Member, effect: Effect) -> None:
    figure = member.figure
    if effect.gives:
        figure = with_kit(figure, [*kit_of(figure), effect.gives])
    member.figure = figure.but(
        points=capped(figure.points + effect.points),
        injuries=figure.injuries[effect.cures :],
        horse=figure.horse and not effect.unhorses,
    )
    member.bounty = 0 if effect.pardons else capped(member.bounty + effect.bounty)
    member.laid_up = effect.lays_up or (member.laid_up and not effect.heals)
    member.held_by *= not effect.frees
