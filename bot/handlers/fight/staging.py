"""A referee's placing, adding and removing of figures, by a form or by a command."""

import asyncio
from collections.abc import Mapping

from bot.game import Game
from bot.handlers.fight.referee import rule
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui import staging as ui
from bot.ui.routes import Route, Verb
from rules.content.catalogue import DYNAMITE, HORSE, Catalogue
from rules.content.vocabulary import read_kit, read_weapons
from rules.engine.actions import BringOn, Place, Remove
from rules.engine.lobby import Namesakes
from rules.engine.position import NOBODY
from rules.engine.view import View
from rules.figures import MOST_DYNAMITE, Figure, Grade
from rules.forms import Filled, Form, Values, choose

Given = Mapping[str, Filled | None]


async def show_panel(request: Request) -> None:
    game = await request.refereed_fight()
    await request.show(ui.staging_panel(game))


async def place(request: Request, given: Given | None = None) -> None:
    game, view = await fight_with_figures(request)
    form = ui.place_form(game, view)
    if values := await _filled(request, form, Route(Verb.PLACE, game.id), given):
        figure, to = values.choice(ui.FIGURE)[1:], values.choice(ui.TO)
        await rule(request, game, Place(figure=figure, to=to))


async def remove(request: Request, given: Given | None = None) -> None:
    game, view = await fight_with_figures(request)
    form = ui.remove_form(game, view)
    if values := await _filled(request, form, Route(Verb.REMOVE, game.id), given):
        await rule(request, game, Remove(figure=values.choice(ui.FIGURE)[1:]))


async def add(request: Request, side: str = "", given: Given | None = None) -> None:
    game, view = await fight_with_figures(request)
    owners = ui.owners(game, view)
    if not (side := side or request.item):
        await request.show(ui.one_of(Route(Verb.ADD, game.id), "Whose are they?", owners))
        return
    owner = choose(side, owners, "side")
    route = Route(Verb.ADD, game.id, item=owner)
    if values := await _filled(request, ui.add_form(view), route, given):
        figure = await asyncio.to_thread(_figure, values, view.book.tables.catalogue)
        figures = (figure,) * values.whole(ui.COUNT)
        await rule(request, game, _bringing_on(game, owner, figures, values.choice(ui.AT).strip()))


async def fight_with_figures(request: Request) -> tuple[Game, View]:
    """The fight as an onlooker sees it, if the actor may rule on its figures."""
    game = await request.refereed_fight()
    if not game.book.uses_posses:
        raise RefusalError(f"{game.book.title} has no figures of Faro's. Move your own by hand.")
    return game, await game.look(None)


async def _filled(request: Request, form: Form, route: Route, given: Given | None) -> Values | None:
    """What a command gave, or a form. None means that the form has been opened."""
    if given is None:
        return await request.ask_form(form, route)
    typed = {key: value for key, value in given.items() if value is not None}
    return Values(values=await asyncio.to_thread(form.read, typed))


def _figure(values: Values, catalogue: Catalogue) -> Figure:
    kit = read_kit(values.choice(ui.KIT), catalogue)
    if kit.count(DYNAMITE) > MOST_DYNAMITE:
        raise RefusalError(f"A figure carries {MOST_DYNAMITE} sticks of dynamite. Give it fewer.")
    return Figure(
        name=values.choice(ui.NAME),
        grade=Grade(values.choice(ui.CLASS)),
        weapons=read_weapons(
            "; ".join(item for item in kit if item in catalogue.armoury), catalogue
        ),
        horse=HORSE in kit,
        dynamite=kit.count(DYNAMITE),
    )


def _bringing_on(game: Game, owner: str, figures: tuple[Figure, ...], at: str) -> BringOn:
    if owner != ui.REFEREES:
        seat = NOBODY if owner == ui.BYSTANDERS else int(owner[1:])
        return BringOn(figures=figures, seat=seat, at=at)
    for seat, entrant in enumerate(game.lobby.entrants):
        if entrant.guest:
            return BringOn(figures=figures, seat=seat, at=at)
    seat = len(game.players)
    guest = game.lobby.working_copy().seat_the_referee().as_seat(seat, Namesakes())
    return BringOn(figures=figures, seat=seat, at=at, newcomer=guest)
