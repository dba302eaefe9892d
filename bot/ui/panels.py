"""The private panels: status, standing orders, and the seldom-wanted buttons."""

from bot.actors import Actor
from bot.game import Game
from bot.ui.choices import in_rows
from bot.ui.figures import known_as, profile, quoted_notes
from bot.ui.message import Item, Message, Row, Style, button, menu_of
from bot.ui.paging import page_item, page_of_lines
from bot.ui.questions import answer_rows, hand_label, prompt
from bot.ui.routes import Route, Verb
from rules.engine.lobby import Pace
from rules.engine.position import NO_SIDE, NOBODY, Fighter
from rules.engine.view import View
from rules.narration.narrator import Names
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.scenarios.aims import standing


def status_panel(game: Game, view: View, number: int = 0) -> Message:
    position = view.position
    names = Names(view, game.seat_names)
    lines = (
        [f"Waiting for {listed([names.player(s) for s in view.awaited])}."] if view.awaited else []
    )
    if isinstance(position, SkirmishPosition) and game.fight:
        lines += [f"🎯 {plain(line)}" for line in standing(position)]
    for seat in position.seats:
        lines += ["", names.banner(seat.number)]
        if position.turn:
            lines += plain(view.book.summary(position, seat.number)).splitlines()
        lines += map(_fighter, position.posse(seat.number))
    if extras := position.posse(NOBODY):
        lines += ["", f"{badge(NO_SIDE)} **In town**", *map(_fighter, extras)]
    page = page_of_lines(lines, number)
    title = view.book.clock(position) if position.turn else "Rosters"
    return Message(
        title=page.titled(title),
        text="\n".join(page.entries).strip() or "Nobody has joined yet.",
        rows=tuple(in_rows(page.buttons(Route(Verb.STATUS, game.id)))),
    )


def _fighter(fighter: Fighter) -> str:
    if not fighter.standing:
        return f"- ~~{plain(fighter.name)}~~ {fighter.status}"
    condition = plain(", ".join(fighter.condition()))
    known = "" if fighter.masked else f" ({', '.join(profile(fighter.figure))})"
    line = f"- {bold(known_as(fighter))}{known}: {condition}".removesuffix(": ")
    return "\n".join([line, *quoted_notes(fighter.figure)])


def orders_panel(game: Game | None, view: View | None, dms: bool, note: str = "") -> Message:
    lines = [f"Hands by DM: {bold('on' if dms else 'off')}"]
    rows: list[Row] = []
    if game and view and (orders := view.standing_orders):
        for order in orders:
            given = view.orders.get(order.topic)
            key = given.option if given and order.offers(given.option) else order.default
            lines.append(f"{plain(order.prompt)}: {bold(order.option(key).label)}")
        items = (Item(value=order.topic, label=order.prompt) for order in orders)
        route = Route(Verb.ORDERS, game.id, item="menu")
        rows.append(menu_of(route, "Change an order…", items))
        lines.append("\nA fixed answer that is not possible gives way to the default.")
    else:
        lines.append("\nJoin a game to set your standing orders. They then go with you.")
    lines.append("`/reminders` mutes reminders, and sets quiet hours and absences.")
    switch = Route(Verb.DMS, game.id if game else 0, item="off" if dms else "on")
    rows.append((button(switch, "Stop the DMs" if dms else "Send my hands by DM"),))
    return Message(content=note, title="Standing orders", text="\n".join(lines), rows=tuple(rows))


def more_panel(game: Game, actor: Actor) -> Message:
    key = str(game.fight.question) if game.fight else ""
    seated, referee, fighting = game.seat_of(actor) is not None, game.is_referee(actor), game.fight
    playing, by_post = fighting and seated, fighting and fighting.pace is Pace.POST
    offered = [
        (Verb.ORDERS, "", "Standing orders", Style.SECONDARY, True),
        (Verb.QUEUE, "", "Queue orders", Style.SECONDARY, playing and game.book.uses_posses),
        (Verb.RECAP, "", "Catch up", Style.SECONDARY, playing),
        (Verb.STATUS, "", "Status", Style.SECONDARY, fighting),
        (Verb.UNDO, "", "Undo", Style.SECONDARY, by_post and (seated or referee)),
        (Verb.PACE, "", "Pace and deadlines", Style.SECONDARY, referee),
        (
            Verb.SKIP,
            "",
            "Skip who is up",
            Style.SECONDARY,
            fighting and (referee or (seated and game.reminded)),
        ),
        (Verb.ADJUST, page_item(0), "Correct something", Style.SECONDARY, fighting and referee),
        (Verb.STAGE, "", "Referee's hand", Style.SECONDARY, fighting and referee),
        (Verb.TO_BOT, "", "Give my seat to the bot", Style.DANGER, playing and game.lobby.map),
        (Verb.CONCEDE, "", "Concede", Style.DANGER, playing),
        (Verb.END, "", "End the game", Style.DANGER, referee),
    ]
    buttons = [
        button(Route(verb, game.id, key, item), label, style)
        for verb, item, label, style, shown in offered
        if shown
    ]
    who = "one of the campaign's" if game.job else bold(game.referee.name)
    text = f"The referee is {who}, or anyone who can manage this channel."
    return Message(text=text, rows=tuple(in_rows(buttons)))


def present_moment(game: Game, view: View) -> Message:
    """What to show somebody who pressed a control that is out of date."""
    said = "That moment has passed."
    if view.question:
        text = f"{said} Here is where things stand.\n\n{prompt(view.question, view.offers)}"
        return Message(text=text, rows=tuple(answer_rows(game, view, view.question)))
    awaited = listed([bold(game.players[seat].name) for seat in view.awaited])
    idle = "Play is held up: see /game status." if game.fight else "The fight has yet to start."
    now = f"We are waiting for {awaited}." if awaited else idle
    labels = {Verb.HAND: hand_label(view), Verb.STATUS: "Status"}
    buttons = tuple(button(Route(verb, game.id), label) for verb, label in labels.items())
    return Message(text=f"{said} {now}", rows=(buttons,))
