"""Short cuts for playing in a county. They use its controls, as a player would."""

from bot.ui.routes import Route, Verb
from tests.e2e.campaigning import campaign_of
from tests.e2e.driver import controls_of, private_reply, text_of


def buttons_for(message, verb):
    return [c for c in controls_of(message) if Route.parse(c["custom_id"]).verb is verb]


def offers_on(message):
    return [control["label"] for control in buttons_for(message, Verb.TAKE_JOB)]


async def ride_in(town, who, posse):
    """Somebody with no posse presses Jobs, and picks a ready-made one. Gives their jobs."""
    menu = private_reply(await town.slash(who, "county jobs"))
    return private_reply(await town.press(who, posse, menu))


async def jobs_of(town, who):
    return private_reply(await town.slash(who, "county jobs"))


async def take(town, who, beginning):
    """Open the lobby of the offer whose button begins so."""
    panel = await jobs_of(town, who)
    label = next((label for label in offers_on(panel) if label.startswith(beginning)), None)
    assert label, text_of(panel)
    return await town.press(who, label, panel)


async def leave_it_to_the_bot(town, who):
    """Hand a seat over under More. The fight plays itself out once every seat is Faro's."""
    if not town.stored.open:  # A duel can be over before its player is asked anything.
        return
    more = private_reply(await town.press(who, "More"))
    sure = private_reply(await town.press(who, "Give my seat to the bot", more))
    await town.press(who, "Yes, hand it over", sure)


async def county_of(town):
    return (await campaign_of(town)).county
