"""The list of a campaign's own weapons."""

from bot.ui.message import Message
from bot.ui.reference import topic_lines
from rules.campaign.campaign import Campaign
from rules.campaign.gunsmith import describe, in_use
from rules.narration.text import bold


def weapons_panel(campaign: Campaign) -> Message:
    """Each weapon, and what its numbers come to in each rulebook."""
    lines = [f"{bold(w.name)}: {describe(w)}" for w in in_use(campaign.weapons).values()]
    lines = lines or ["None yet. A referee makes one with `/campaign weapon name: like:`."]
    rules = topic_lines(campaign.tables.topics["own-weapons"])
    return Message(title=f"{campaign.name}: its own weapons", text="\n".join([*lines, "", *rules]))
