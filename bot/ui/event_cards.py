"""A card from the county's deck of events, in words and buttons."""

from bot.campaign import OpenCampaign
from bot.ui.message import Button, button
from bot.ui.routes import PosseKey, Route, Verb
from rules.campaign.county import stories
from rules.campaign.county.state import Dilemma
from rules.campaign.county.tidings import Turned
from rules.campaign.roster import STRANGER, Roster
from rules.content.county.library import CARDS
from rules.narration.text import bold, plain


def card_line(turned: Turned) -> str:
    text = stories.card_text(turned.card, stories.name_of(turned.figure))
    told = f"{text} {stories.outcome_of(turned)}".strip()
    return f"🃏 {bold(CARDS[turned.card].title + '.')} {plain(told)}"


def dilemma_of(
    campaign: OpenCampaign, roster: Roster, dilemma: Dilemma
) -> tuple[str, tuple[Button, ...]]:
    card, member = CARDS[dilemma.card], roster.find(dilemma.figure)
    text = stories.card_text(dilemma.card, member.name if member else STRANGER)
    lines, buttons = [f"🃏 {bold(card.title + '.')} {plain(text)}"], []
    for choice, effect in enumerate(card.effects):
        if promise := stories.promise_of(campaign.state, dilemma.card, choice):
            lines.append(f"*{effect.label}: {plain(promise)}.*")
        route = Route(Verb.CARD, campaign.id, str(PosseKey(roster.key, dilemma.fight, choice)))
        buttons.append(button(route, effect.label))
    return "\n".join(lines), tuple(buttons)
