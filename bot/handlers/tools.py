"""What needs no game: dice, single attacks, odds and the rules."""

import asyncio

from bot.campaign import OpenCampaign
from bot.handlers.request import Request
from bot.ui import reference, rolls
from bot.ui.campaign import changes
from rules.dice import secure_dice
from rules.engine.rulebook import AnyRulebook
from rules.names import find, fold, matching
from rules.notation import roll_repeatedly
from rules.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS, find_attack, find_rulebook
from rules.tables import Topic


async def roll(request: Request, dice: str, label: str, times: int, secret: bool) -> None:
    await request.reply(rolls.roll_message(roll_repeatedly(dice, times), label), private=secret)


async def resolve(
    request: Request, rulebook: str | None, kind: str, words: str, distance: float | None
) -> None:
    attack = find_attack(await attacking_book(request, rulebook), kind)
    words = attack.at(distance, words)
    events = attack.resolve(attack.read(words), secure_dice())
    await request.reply(rolls.resolve_message(words, events), private=False)


async def odds(
    request: Request, rulebook: str | None, kind: str, words: str, distance: float | None
) -> None:
    attack = find_attack(await attacking_book(request, rulebook), kind)
    words = attack.at(distance, words)
    chances = await asyncio.to_thread(attack.odds, attack.read(words))
    await request.reply(rolls.odds_message(words, attack, chances), private=False)


async def rules(request: Request, rulebook: str | None, typed: str) -> None:
    book, campaign = await book_for(request, rulebook), await request.find_campaign()
    if not typed.strip():
        changed = changes(campaign.state) if campaign else []
        await request.reply(reference.contents_message(book, changed))
        return
    found = topics(book, typed) or [
        find(typed, book.tables.topics.values(), reference.spellings, "topic")
    ]
    coming = _as_played(RULEBOOKS[book.id], campaign).tables.topics.values()
    same = next(topic for topic in coming if topic.title == found[0].title)
    await request.reply(reference.topic_message(found[0], found[1:], same))


def topics(book: AnyRulebook, typed: str) -> list[Topic]:
    """The topics that are called that, and then those that mention it."""
    every = list(book.tables.topics.values())
    named = matching(typed, every, reference.spellings)
    named.sort(key=lambda topic: fold(topic.title) != fold(typed))
    mentions = [t for t in every if f" {fold(typed)}" in fold(" ".join(reference.topic_lines(t)))]
    return named + [topic for topic in mentions if topic not in named]


async def usual_book(request: Request, rulebook: str | None) -> AnyRulebook:
    """The rulebook that was named, or else that of the channel's game, or else the default."""
    if rulebook:
        return find_rulebook(rulebook)
    game = await request.find_game()
    return RULEBOOKS[game.lobby.rulebook if game else DEFAULT_RULEBOOK]


async def book_for(request: Request, rulebook: str | None) -> AnyRulebook:
    """That rulebook with the numbers of the fight here, or else with those of the campaign."""
    game = await request.find_game()
    if game and game.fight and (not rulebook or find_rulebook(rulebook).id == game.book.id):
        return game.book
    return _as_played(await usual_book(request, rulebook), await request.find_campaign())


async def attacking_book(request: Request, rulebook: str | None) -> AnyRulebook:
    book = await book_for(request, rulebook)
    return book if rulebook or book.attacks else await book_for(request, DEFAULT_RULEBOOK)


def _as_played(book: AnyRulebook, campaign: OpenCampaign | None) -> AnyRulebook:
    return book.overridden(campaign.state.overrides_for(book.id)) if campaign else book
