"""Opening a game, taking seats, and starting."""

from bot.game import Game, Player, RefusalError, Scene
from bot.handlers.finding import choice_of, key_of
from bot.handlers.maps import find_ground, grounds
from bot.handlers.permissions import cannot_post, falls_short
from bot.handlers.request import Request
from bot.ledger import Ledger
from bot.master.change import Change
from bot.master.seating import drop_plans, fit_posses, least_used_posse
from bot.store import people
from bot.ui.letter import Item, Letter, menu_of
from bot.ui.lobby import FRIENDLY, MAP, NO_GUNS, OWN, SCENARIO, STAKES, TURNS, settings_form
from bot.ui.pace import PACE
from bot.ui.posse_forms import line_up_form
from bot.ui.roster import route_to
from bot.ui.routes import Route, Verb
from rules.campaign.ready_made import READY_MADE
from rules.engine.lobby import MOST_SEATS, Band, Lobby, Pace
from rules.forms import Choice, Number, choose
from rules.names import matching
from rules.opponents import USUAL_OPPONENT
from rules.scenarios import SCENARIOS, check_map, find_scenario
from rules.scenarios.scenario import Scenario
from rules.shelf import find_rulebook

_SIDE = Number("side", "A side", 1, MOST_SEATS, whole=True)

_ASKED_FOR = {"rulebook", "map", "scenario", "pace"}


async def new_game(
    request: Request, rulebook: str, ground: str | None, scenario: str, pace: Pace
) -> None:
    interaction, actor = request.interaction, request.actor
    book = find_rulebook(rulebook)
    lobby = Lobby(rulebook=book.id, pace=pace)
    staged = find_scenario(scenario)
    text = (await find_ground(request, ground or staged.home)).text
    if not book.uses_posses and ((ground and text) or staged.id != lobby.scenario):
        raise RefusalError(f"{book.title} has no figures, so leave out the map and the scenario.")
    if trouble := cannot_post(interaction):
        raise RefusalError(trouble)
    assert interaction.guild is not None and interaction.channel_id is not None
    game = Game(
        id=interaction.id,
        guild_id=interaction.guild.id,
        channel_id=interaction.channel_id,
        parent_id=request.place.parent_id,
        place=f"#{interaction.channel}, {interaction.guild.name}",
        referee=Player(user_id=actor.user_id, name=actor.name),
        lobby=lobby,
        scene=Scene(),
    )
    if book.uses_posses:
        _stage(game, staged, text)
    await _close_an_empty_lobby(request, lobby)
    async with request.changing(game) as change:
        if book.uses_posses:
            lobby.turn_limit = staged.turns(game.book.tables)
        await _seat(request, change)
    await request.done(f"The lobby is open, and you are its referee. {falls_short(interaction)}")


async def _close_an_empty_lobby(request: Request, wanted: Lobby) -> None:
    """Whoever opened a lobby can think again, as of its rulebook, until another person joins."""
    old, actor = await request.find_game(), request.actor
    if old is None or old.id == request.interaction.id or not old.is_only_for(actor):
        return
    if old.lobby.model_dump(include=_ASKED_FOR) == wanted.model_dump(include=_ASKED_FOR):
        return  # The command was only repeated.
    async with request.master.changing(old.id, actor) as change:
        if change.game.is_only_for(actor):
            await change.call_off()


async def join(request: Request, posse: str | None = None) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        if game.seat_of(request.actor) is None:
            await _seat(request, change)
        elif posse is None:
            raise RefusalError("You have a seat already. Press Start when everyone is in.")
        if posse is not None:
            _bring(change, game.require_seat(request.actor), posse)
    await request.done("You are in.")


async def pick_posse(request: Request) -> None:
    if key := await _picked_posse(request):
        await join(request, key)


async def add_posse(request: Request) -> None:
    if (key := await _picked_posse(request)) is None:
        return
    async with request.changing() as change:
        game, lobby = change.game, change.game.lobby
        game.require_lobby()
        entrant, band = lobby.entrants[game.require_seat(request.actor)], _band(change, key)
        if band.roster in lobby.rosters:
            raise RefusalError("That posse is here already. Pick another.")
        if sum(len(other.bands) for other in lobby.entrants) >= game.book.most_posses:
            raise RefusalError(
                f"A fight has room for {game.book.most_posses} posses. Picking a posse afresh "
                "sends your others home."
            )
        entrant.allies.append(band)
    await request.done("It rides with you.")


async def _picked_posse(request: Request) -> str | None:
    """The key of the posse, or None if the player has been asked which of their own."""
    if request.item != OWN:
        return request.item
    game = await request.game()
    ledger = await request.master.bookkeeper.ledger(game.where)
    own = ledger.campaign.owned_by(request.actor.user_id) if ledger else []
    if not own:
        raise RefusalError("You have no posse in this campaign. Make one with /posse create.")
    if len(own) == 1:
        return choice_of(own[0]).key
    assert request.route is not None
    items = (Item(value=choice.key, label=choice.label) for choice in map(choice_of, own))
    await request.show(Letter(rows=(menu_of(request.route, "Which one?", items),)))
    return None


async def leave_some_at_home(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    key = game.lobby.entrants[game.require_seat(request.actor)].roster
    ledger = await request.master.bookkeeper.ledger(game.where)
    if not (ledger and (roster := ledger.campaign.find(key)) and roster.members):
        raise RefusalError("A ready-made posse rides as it is. Make your own with /posse create.")
    form = line_up_form(ledger.campaign, roster)
    await request.open_form(form, route_to(Verb.LINE_UP, ledger, roster))


def posses_for(ledger: Ledger | None, user_id: int) -> list[Choice]:
    own = ledger.campaign.owned_by(user_id) if ledger else []
    return [*map(choice_of, own), *(Choice(key, p.name, p.blurb) for key, p in READY_MADE.items())]


async def pick_side(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        if game.seat_of(request.actor) is None:
            await _seat(request, change)
        game.lobby.entrants[game.require_seat(request.actor)].side = int(_SIDE.read(request.item))
    await request.done("You have changed sides.")


async def leave(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        game.require_lobby()
        seat = game.require_seat(request.actor)
        del game.players[seat], game.lobby.entrants[seat]
    await request.done("You have left your seat.")


async def add_bot(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _require_say(request, game)
        if game.lobby.map is None:
            raise RefusalError("The bot cannot see your table. Pick a map under Settings first.")
        game.lobby.seat(least_used_posse(game), opponent=USUAL_OPPONENT)
        bots = [entrant for entrant in game.lobby.entrants if entrant.opponent]
        # Further bots join the first, for games of people against the machine.
        bots[-1].side = bots[0].side
        game.players.append(
            Player(user_id=0, name=USUAL_OPPONENT.title() + f" {len(bots)}" * (len(bots) > 1))
        )
    await request.done("The bot is in.")


async def drop_bot(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _require_say(request, game)
        for seat in [n for n, entrant in enumerate(game.lobby.entrants) if entrant.opponent][-1:]:
            del game.players[seat], game.lobby.entrants[seat]
    await request.done("The bot is out.")


async def settings(request: Request) -> None:
    game = await request.game()
    game.require_lobby()
    game.require_referee(request.actor)
    offered = await grounds(request)
    playing = next((g.choice.key for g in offered if g.text == game.lobby.map), None)
    form = settings_form(game, [ground.choice for ground in offered], playing)
    if (chosen := await request.answers(form, Route(Verb.SETTINGS, game.id))) is None:
        return
    async with request.changing() as change:
        change.game.require_lobby()
        lobby = change.game.lobby
        limit = lobby.turn_limit
        if change.game.book.uses_posses:
            text = next(g.text for g in offered if g.choice.key == chosen.choice(MAP))
            _stage(change.game, SCENARIOS[chosen.choice(SCENARIO)], text)
        if chosen.whole(TURNS) != limit:
            lobby.turn_limit = chosen.whole(TURNS)
        lobby.pace = Pace(chosen.choice(PACE))
        stakes = chosen.several(STAKES)
        lobby.friendly, lobby.hired_guns = FRIENDLY in stakes, NO_GUNS not in stakes
    await request.done("The settings are changed.")


async def start(request: Request) -> None:
    async with request.changing() as change:
        _require_say(request, change.game)
        await change.start()
    await request.done("The fight is on.")


def _require_say(request: Request, game: Game) -> None:
    game.require_lobby()
    if not game.is_referee(request.actor):
        game.require_seat(request.actor)


def _stage(game: Game, scenario: Scenario, text: str | None) -> None:
    lobby = game.lobby
    check_map(scenario, text)
    if text is None and any(entrant.opponent for entrant in lobby.entrants):
        raise RefusalError("The bot cannot see your table. Remove it first, or keep a map.")
    if scenario.id != lobby.scenario:
        lobby.turn_limit = scenario.turns(game.book.tables)
    lobby.map, lobby.scenario = text, scenario.id


async def _seat(request: Request, change: Change) -> None:
    game, actor = change.game, request.actor
    async with request.master.database.reading() as db:
        orders = await people.orders(db, actor.user_id)
    game.lobby.seat(least_used_posse(game) if game.book.uses_posses else None, orders)
    if game.book.uses_posses and (own := fit_posses(change.ledger, actor.user_id)):
        game.lobby.entrants[-1].roster = own[0].key
    game.players.append(Player(user_id=actor.user_id, name=actor.name))
    change.seated = True


def _bring(change: Change, seat: int, typed: str) -> None:
    band, entrant = _band(change, typed), change.game.lobby.entrants[seat]
    entrant.posse, entrant.roster, entrant.allies = band.posse, band.roster, []
    drop_plans(change.game, seat)


def _band(change: Change, typed: str) -> Band:
    """A player's own posse goes before a ready-made one of the same name."""
    game, ledger = change.game, change.ledger
    if not game.book.uses_posses:
        raise RefusalError(f"{game.book.title} is played without posses. Just press Join.")
    offered = posses_for(ledger, change.actor.user_id)
    own = [choice for choice in offered if choice.key not in READY_MADE]
    meant = (
        own if typed not in READY_MADE and matching(typed, own, lambda c: (c.label,)) else offered
    )
    if (key := choose(typed, meant, "posse")) in READY_MADE:
        return Band(posse=READY_MADE[key])
    assert ledger is not None
    roster = ledger.campaign.roster(key_of(key))
    ledger.require_idle(roster)
    if not roster.members:
        raise RefusalError(f"{roster.name} has nobody in it. Use /posse recruit first.")
    return Band(roster=roster.key)
