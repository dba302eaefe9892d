"""The one way in which a handler changes a posse."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.handlers.posse.lookup import Found, FoundFigure
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.campaign_change import CampaignChange
from bot.ui.roster import card, sheet
from bot.ui.routes import PosseKey
from rules.campaign.roster import Member
from rules.narration.text import plain


class PosseEdit:
    """A change to one posse. The handler sets `did` to words that follow the actor's name."""

    def __init__(self, change: CampaignChange, found: Found) -> None:
        self.campaign = change.campaign
        self.dealings = change.edit_posse(found.roster.key)
        self.roster = self.dealings.roster
        self.focus = found.member.key if isinstance(found, FoundFigure) else 0
        """The figure whose card is shown afterwards, if it is still there."""
        self.page = 0
        """The page of the sheet that is shown otherwise."""
        self.did = ""
        self.reason = ""
        self.public = self.roster.owner.id != change.actor.user_id

    @property
    def member(self) -> Member:
        return self.roster.member(self.focus)


@asynccontextmanager
async def editing(
    request: Request, found: Found, as_shown: bool = False
) -> AsyncIterator[PosseEdit]:
    """Change a posse and show the result. A change by anybody but its owner is made public.

    With `as_shown`, a control acts only on the posse as it showed it, so a double tap acts once.
    """
    async with request.changing_campaign() as change:
        edit = PosseEdit(change, found)
        shown = PosseKey.parse(request.key).revision
        if as_shown and request.route and edit.roster.revision != shown + 1:
            raise RefusalError("The posse has changed since that was shown. Use /posse show.")
        yield edit
        if edit.public:
            change.add_ruling(edit.did, edit.roster, reason=edit.reason)
    campaign, roster, actor = change.campaign, edit.roster, request.actor
    if member := roster.find(edit.focus):
        message = card(campaign, roster, member, actor)
    else:
        message = sheet(campaign, roster, actor, edit.page)
    await request.show(message.with_note(f"You {plain(edit.did)}."))
