"""One change to one campaign, made and committed inside a single transaction."""

from datetime import datetime

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.refusals import RefusalError
from bot.ui.history import ruling_line
from bot.ui.message import Message
from rules.campaign.annals import LONGEST_REASON, Annal, Report, Ruling
from rules.campaign.dealings import Dealings
from rules.campaign.roster import Person, Roster


class CampaignChange:
    """A campaign that a handler is changing, with the annals and messages to commit."""

    def __init__(self, campaign: OpenCampaign, actor: Actor, now: datetime, begun: bool) -> None:
        self.campaign = campaign
        self.actor = actor
        self.day = now.date().isoformat()
        self.begun = begun
        """Whether the campaign starts with this."""
        self.annals: list[Annal] = []
        self.messages: list[Message] = []
        """Announcements for the channel."""
        self.fight_to_delete: int | None = None
        """A fight to remove from the annals."""
        self.amended_report: Report | None = None
        """A report to store in place of the one that its fight has."""
        self.recording_to_delete: int | None = None
        """A recording that this uses up. If it has gone already, nothing is committed."""
        self.deleted = False

    def edit_posse(self, key: int) -> Dealings:
        """Open a posse for changes. Raises RefusalError unless the actor may change it now."""
        roster = self.campaign.state.roster(key)
        self.campaign.require_may_change(self.actor, roster)
        roster.revision += 1
        if roster.owner.id == self.actor.user_id:
            roster.owner = self.actor.person
        return Dealings(self.campaign.state, roster)

    def add_ruling(
        self,
        change: str,
        roster: Roster | None = None,
        about: Person | None = None,
        reason: str = "",
    ) -> None:
        """Add what the actor did to the annals, and tell the channel."""
        if len(reason) > LONGEST_REASON:
            raise RefusalError(f"Give the reason in {LONGEST_REASON} characters at most.")
        ruling = Ruling(
            day=self.day,
            by=self.actor.person,
            change=change,
            posse=roster.key if roster else 0,
            about=about,
            reason=" ".join(reason.split()),
        )
        self.annals.append(ruling)
        self.messages.append(Message(content=ruling_line(ruling)))
