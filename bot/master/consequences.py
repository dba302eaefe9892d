"""What a change to a game does to its campaign, in the same transaction."""

from functools import partial

from bot.game import RefusalError
from bot.master.change import Change
from bot.store import annals, campaigns
from bot.store.statements import Transaction
from bot.ui.aftermath import report_letter
from bot.ui.gazette import front_page_letter
from bot.ui.letter import Letter
from rules.campaign.aftermath import aftermath, leaves_a_mark


async def ride_out(db: Transaction, change: Change) -> None:
    """A fight has started. Its posses become their owners' most recent."""
    ledger = await campaigns.in_force(db, change.game.where)
    if ledger != change.ledger:
        raise RefusalError("The campaign changed at that very moment. Press Start again.")
    if ledger:
        riding = change.game.lobby.rosters
        ledger.campaign.rosters.sort(key=lambda roster: roster.key in riding)
        campaigns.save(db, ledger.id, ledger.campaign)


async def settle_up(db: Transaction, change: Change) -> list[Letter]:
    """A fight has ended. A game is closed only once, so this runs exactly once."""
    game, outcome = change.game, change.outcome
    assert outcome is not None
    ledger, position = await campaigns.load(db, game.campaign_id), outcome.moment.position
    if ledger is None or not leaves_a_mark(ledger.campaign, game.lobby, position):
        return []
    roll = partial(outcome.roll_afterwards, change.actor.cause)
    day = change.now.date().isoformat()
    report, graves = aftermath(ledger.campaign, game.lobby, position, roll, day)
    campaigns.save(db, ledger.id, ledger.campaign)
    annals.add(db, ledger.id, [report, *graves])
    return [front_page_letter(ledger.campaign, report), report_letter(ledger, report)]
