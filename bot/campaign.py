"""A channel's campaign, and who may do what in it."""

from dataclasses import dataclass

from bot.actors import Actor
from bot.refusals import RefusalError
from rules.campaign.annals import Annal
from rules.campaign.campaign import Campaign
from rules.campaign.roster import Roster


@dataclass(frozen=True, slots=True)
class OpenCampaign:
    """A stored campaign, with its id and its channel.

    `engaged` has the keys of the posses that are in a fight.
    """

    id: int
    channel_id: int
    state: Campaign
    engaged: frozenset[int]

    def is_referee(self, actor: Actor) -> bool:
        return actor.manages_channel or self.state.has_referee(actor.user_id)

    def has_a_say(self, actor: Actor, roster: Roster) -> bool:
        return roster.owner.id == actor.user_id or self.is_referee(actor)

    def may_change(self, actor: Actor, roster: Roster) -> bool:
        return self.has_a_say(actor, roster) and roster.key not in self.engaged

    def require_referee(self, actor: Actor) -> None:
        if not self.is_referee(actor):
            named = "".join(f"{referee.name}, or " for referee in self.state.referees[:3])
            raise RefusalError(
                f"Only a referee of the campaign can do that. Ask {named}anyone who can "
                "manage this channel."
            )

    def require_idle(self, roster: Roster) -> None:
        if roster.key in self.engaged:
            raise RefusalError(f"{roster.name} is in a fight. Wait until that is over.")

    def require_may_change(self, actor: Actor, roster: Roster) -> None:
        if not self.has_a_say(actor, roster):
            raise RefusalError(
                f"Only {roster.owner.name} or a referee can change {roster.name}. "
                "Make your own with /posse create."
            )
        self.require_idle(roster)


@dataclass(frozen=True, slots=True)
class AnnalPage:
    """One page of annals, newest first. Pages count from 0."""

    annals: list[Annal]
    page: int
    last: int
