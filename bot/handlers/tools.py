"""What needs no game: dice, single attacks, odds and the rules."""

import asyncio

from bot.handlers.request import Request
from bot.ui import reference, rolls
from rules.dice import secure_dice
from rules.engine.rulebook import AnyRulebook
from rules.names import find, fold, matching
from rules.notation import roll_repeatedly
from rules.shelf import DEFAULT_RULEBOOK, RULEBOOKS, find_attack, find_rulebook
from rules.tables import Topic


async def roll(request: Request, dice: str, label: str, times: int, secret: bool) -> None:
    await request.reply(rolls.roll_letter(roll_repeatedly(dice, times), label), private=secret)


async def resolve(request: Request, rulebook: str | None, kind: str, words: str) -> None:
    attack = find_attack(await attacking_book(request, rulebook), kind)
    events = attack.resolve(attack.read(words), secure_dice())
    await request.reply(rolls.resolve_letter(words, events), private=False)


async def odds(request: Request, rulebook: str | None, kind: str, words: str) -> None:
    attack = find_attack(await attacking_book(request, rulebook), kind)
    chances = await asyncio.to_thread(attack.odds, attack.read(words))
    await request.reply(rolls.odds_letter(words, attack, chances), private=False)


async def rules(request: Request, rulebook: str | None, typed: str) -> None:
    book = await book_for(request, rulebook)
    if not typed.strip():
        await request.reply(reference.contents_letter(book))
        return
    found = topics(book, typed) or [
        find(typed, book.tables.topics.values(), reference.spellings, "topic")
    ]
    await request.reply(reference.topic_letter(found[0], found[1:]))


def topics(book: AnyRulebook, typed: str) -> list[Topic]:
    """The topics that are called that, and then those that mention it."""
    every = list(book.tables.topics.values())
    named = matching(typed, every, reference.spellings)
    mentions = [t for t in every if f" {fold(typed)}" in fold(" ".join(reference.topic_lines(t)))]
    return named + [topic for topic in mentions if topic not in named]


async def book_for(request: Request, rulebook: str | None) -> AnyRulebook:
    """The rulebook that was named, or else that of the channel's game, or else the default."""
    if rulebook:
        return find_rulebook(rulebook)
    game = await request.find_game()
    return game.book if game else RULEBOOKS[DEFAULT_RULEBOOK]


async def attacking_book(request: Request, rulebook: str | None) -> AnyRulebook:
    book = await book_for(request, rulebook)
    return book if rulebook or book.attacks else RULEBOOKS[DEFAULT_RULEBOOK]
