"""What a change to a game does to its campaign, in the same transaction."""

import asyncio
import operator
from functools import partial

from aiosqlite import Connection

from bot.campaign import OpenCampaign
from bot.refusals import RefusalError
from bot.services.game_change import GameChange
from bot.store import annals, campaigns, recordings
from bot.ui.aftermath import report_message
from bot.ui.county import season_messages
from bot.ui.gazette import front_page_message
from bot.ui.jobs import jobs_message
from bot.ui.message import Message
from bot.ui.recording import invitation
from rules.campaign.aftermath import has_aftermath
from rules.campaign.annals import Annal
from rules.campaign.county.state import Habit
from rules.campaign.county.turn import Occasion, Reckoning, reckon
from rules.campaign.played import summary_of_play
from rules.campaign.recording import Recording


async def mark_posses_recent(db: Connection, change: GameChange) -> None:
    """Make the posses of a fight that is starting their owners' most recent."""
    if change.game.campaign_id is None:
        return
    campaign = await campaigns.load(db, change.game.campaign_id)
    if campaign is None or await asyncio.to_thread(operator.ne, campaign, change.campaign):
        raise RefusalError("The campaign changed at that very moment. Try again.")
    riding = change.game.lobby.rosters
    campaign.state.rosters.sort(key=lambda roster: roster.key in riding)
    await campaigns.save(db, campaign.id, campaign.state)


async def apply_aftermath(db: Connection, change: GameChange) -> list[Message]:
    """Apply a finished fight to its campaign, and return the messages that report it.

    A game is closed only once, so this runs exactly once. Where Faro only called the figures,
    the referee is asked to record the fight instead.
    """
    game, outcome = change.game, change.outcome
    assert outcome is not None
    campaign = None if change.called_off else await campaigns.load(db, game.campaign_id)
    if campaign is None or not has_aftermath(campaign.state, game.lobby, outcome.moment.position):
        return []
    if not game.book.uses_posses:
        recording = Recording.of_game(game.lobby, outcome.moment.position)
        await recordings.add(db, campaign.id, game.id, recording)
        return [invitation(campaign.id, game.id, game.referee.user_id)]

    def work_out() -> tuple[list[Annal], list[Message]]:
        roll = partial(outcome.roll_afterwards, change.actor.cause)
        state, day = campaign.state, change.now.date().isoformat()
        summary = summary_of_play(state, game.lobby, outcome.moment.position)
        occasion = Occasion(
            job=game.job.job if game.job else None,
            habit=Habit(rulebook=game.lobby.rulebook, pace=game.lobby.pace),
            engaged=campaign.engaged.difference(game.lobby.rosters),
        )
        reckoning = reckon(state, summary, roll, day, occasion)
        return reckoning.annals, news_of(campaign, reckoning, change.forgetting)

    past, news = await change.run_rules(work_out)
    await campaigns.save(db, campaign.id, campaign.state)
    await annals.add(db, campaign.id, past)
    return news


def news_of(
    campaign: OpenCampaign, reckoning: Reckoning, leaver: int | None = None
) -> list[Message]:
    """What the channel is told of an aftermath.

    In a county the next jobs come last, for every posse but those of the user who is the `leaver`.
    """
    report, season = reckoning.report, reckoning.season
    news = [front_page_message(campaign.state, report), report_message(campaign, report)]
    if season:
        news += season_messages(campaign, season)
    turned = report.county.cards if report.county else ()
    posses = ((campaign.state.roster(card.posse.posse), card) for card in turned)
    staying = [(roster, card) for roster, card in posses if roster.owner.id != leaver]
    for place, (roster, card) in enumerate(staying):
        news.append(jobs_message(campaign, roster, card, with_map=not (place or season)))
    return news
