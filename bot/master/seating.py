"""Which posse each seat of a lobby brings."""

from bot.game import Game, RefusalError
from bot.ledger import Ledger
from rules.campaign.muster import muster
from rules.campaign.ready_made import READY_MADE
from rules.campaign.roster import Roster
from rules.figures import Posse


def least_used_posse(game: Game) -> Posse:
    taken = [entrant.posse for entrant in game.lobby.entrants]
    return min(READY_MADE.values(), key=taken.count)


def fit_posses(ledger: Ledger | None, user_id: int) -> list[Roster]:
    """Somebody's posses that could ride out now, the most recent first."""
    if ledger is None:
        return []
    own = ledger.campaign.owned_by(user_id)
    return [roster for roster in own if roster.members and roster.key not in ledger.engaged]


def call_the_roll(game: Game, ledger: Ledger | None) -> None:
    """Bring a game up to date with its campaign. Once it has started, only its referees change."""
    game.campaign_referees = tuple(r.id for r in ledger.campaign.referees) if ledger else ()
    if game.fight:
        return
    lobby, same = game.lobby, ledger is not None and ledger.id == game.campaign_id
    game.campaign_id, game.campaign_name = (
        (ledger.id, ledger.campaign.name) if ledger else (None, "")
    )
    before = [entrant.figures for entrant in lobby.entrants]
    for player, entrant in zip(game.players, lobby.entrants, strict=True):
        own = ledger.campaign.owned_by(player.user_id) if ledger and same else []
        allowed = {0, *(roster.key for roster in own)}
        entrant.allies = [ally for ally in entrant.allies if ally.roster in allowed]
        if entrant.roster not in allowed:
            entrant.roster, entrant.posse = 0, least_used_posse(game)
        entrant.lent = ()
    lobby.overrides = {}
    if ledger:
        muster(ledger.campaign, lobby)
    for seat, figures in enumerate(before):
        if lobby.entrants[seat].figures != figures:
            drop_plans(game, seat)


def drop_plans(game: Game, seat: int) -> None:
    """Plans name figures by their places, so they lapse when the figures change."""
    entrant = game.lobby.entrants[seat]
    standing = {order.topic for order in game.book.standing_orders(seat)}
    entrant.orders = {topic: order for topic, order in entrant.orders.items() if topic in standing}


def require_all_free(game: Game, ledger: Ledger | None) -> None:
    for key in game.lobby.rosters:
        if ledger and key in ledger.engaged:
            name = ledger.campaign.roster(key).name
            raise RefusalError(f"{name} is in another fight. Wait for it, or pick another posse.")
