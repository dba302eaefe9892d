"""A campaign's own weapons, which anybody can list and a referee can make, change or remove."""

import asyncio

from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui.own_weapons import weapons_panel
from rules.campaign import gunsmith
from rules.campaign.gunsmith import Design


async def weapon(request: Request, name: str | None, design: Design, remove: bool) -> None:
    designed = design != Design()
    if not (designed or remove):
        await request.reply(weapons_panel((await request.campaign()).state))
        return
    if name is None:
        raise RefusalError("Give the weapon's name as well.")
    if designed and remove:
        raise RefusalError(
            "To remove a weapon, give only its name. To change it, leave remove out."
        )
    async with request.changing_campaign() as change:
        change.campaign.require_referee(request.actor)
        state = change.campaign.state
        if remove:
            change.add_ruling(gunsmith.remove(state, name))
        else:
            change.add_ruling(await asyncio.to_thread(gunsmith.forge, state, name, design))
    await request.reply(weapons_panel(state).with_note("A fight that has started is not changed."))
