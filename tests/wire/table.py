"""Two players in a channel of their own, who see only Discord and try again when it fails them."""

import random
import re
from functools import partial

from bot.handlers.responder import DEFER_AFTER
from bot.ui.paging import page_named
from bot.ui.plans import STEP_BY_STEP
from bot.ui.routes import Route, Verb
from rules.engine.questions import SHOOT_AT
from tests.e2e.campaigning import ANNS, BOBS
from tests.e2e.driver import controls_of, fields_of, is_live, prefilled
from tests.wire.waiting import LONGEST, until, within

_MOST_CLICKS = 1500
_MOST_TRIES = 40
_LOST = 30
"""The seconds after which a player gives up on an answer."""


def words_of(message):
    embeds = (f"{e.get('title') or ''}\n{e.get('description') or ''}" for e in message.embeds)
    return "\n".join([message.content or "", *embeds]).strip()


def _is_for_shots(control):
    return control.get("placeholder") == SHOOT_AT


def _opens_more(control, option):
    """The same mark ends a label that was cut short, and a target whose line must be stated."""
    is_a_target = _is_for_shots(control) and page_named(option["value"]) is None
    return option["label"].endswith("…") and len(option["label"]) < 80 and not is_a_target


def answers_on(message, among=lambda control: True):
    """Each way to answer the open question, as a control's id and a menu's value."""
    return [
        (control["custom_id"], option.get("value"))
        for control in filter(among, controls_of(message))
        if Route.parse(control["custom_id"]).verb is Verb.ANSWER
        for option in control.get("options", [control])
        if not _opens_more(control, option)
    ]


class Table:
    def __init__(self, discord, guild=None, seed=1):
        backend = discord.backend
        guild = guild or backend.create_guild("Dry Fork")
        self.discord = discord
        self.channel = backend.create_channel(guild.id, "main-street").id
        self.ann, self.bob = (backend.make_user(name).id for name in ("Ann", "Bob"))
        for player in (self.ann, self.bob):
            backend.add_member(guild.id, player)
        self.random = random.Random(seed)
        self.accepted = []
        """The clicks that Faro said it had acted on."""

    @property
    def messages(self):
        stored = self.discord.backend.messages.get(self.channel, {}).values()
        return [message for message in stored if not message.is_ephemeral]

    @property
    def story(self):
        return "\n".join(map(words_of, self.messages))

    @property
    def live(self):
        """The newest message, if it has controls to play with."""
        return next(filter(is_live, self.messages[-1:]), None)

    @property
    def question(self):
        """Who is called, and the answers on offer. None while no question shows."""
        if (live := self.live) and (answers := answers_on(live)):
            return int(re.search(r"\d+", live.content)[0]), answers
        return None

    @property
    def record(self):
        """The file that a finished fight leaves."""
        files = (file for message in self.messages for file in message.attachments)
        url = next((file["url"] for file in files if file["filename"].endswith(".json")), None)
        return url and self.discord.backend.cdn.get(url)

    def reply_to(self, click):
        """The words of the newest private reply."""
        reply = self.private_message(click)
        return words_of(reply) if reply else ""

    def private_message(self, click):
        record, stored = click.record, self.discord.backend.messages[self.channel]
        reply = stored.get([record.message_id, *record.followup_ids][-1])
        return reply if reply and reply.is_ephemeral else None

    async def suggest(self, who, command, option, typed):
        await self._heard(self.slash(who, command, typing_in=option, **{option: typed}))

    def slash(self, who, command, **options):
        return self.discord.slash(who, self.channel, command, **options)

    def press(self, who, label, message=None):
        message = message or self.live
        control = next(c for c in controls_of(message) if c.get("label") == label)
        return self.discord.press(who, message, control["custom_id"])

    async def command(self, who, command, **options):
        """Give a command until it is answered, and give the answer."""
        for _ in range(_MOST_TRIES):
            click = await self._send(lambda: self.slash(who, command, **options))
            if await self._sees(lambda click=click: self.reply_to(click)):
                return self.reply_to(click)
        raise AssertionError(f"/{command} is never answered")

    async def found_posses(self):
        await self.command(self.ann, "posse import", file=("Aces.csv", ANNS.encode()))
        await self.command(self.bob, "posse import", file=("Bandits.csv", BOBS.encode()))

    async def start(self, turns=None, ground="own-table"):
        await self._insist(lambda: self.slash(self.ann, "game new", map=ground), self._lobby)
        await self._insist(
            lambda: self.press(self.bob, "Join", self._lobby()),
            lambda: "Bob" in self._lobby_words(),
        )
        if turns:
            await self._limit_turns(turns)
        await self._insist(lambda: self.slash(self.ann, "game start"), lambda: self.question)

    async def start_against_bots(self, bots):
        await self.command(self.ann, "game new", map="main-street")
        await until(self._lobby, "the lobby")
        for _ in range(bots):
            before = self._lobby_words()
            self.press(self.ann, "Add a bot", self._lobby())
            await until(lambda before=before: self._lobby_words() != before, "the bot's seat")
        await self.command(self.ann, "game start")

    async def play(self, clicks=None):
        """Answer at random, that many times or else until the fight is over."""
        for _ in range(clicks or _MOST_CLICKS):
            await until(lambda: self.question or self.record, "a question")
            if self.record:
                return
            await self._answer()
        assert clicks, "the fight does not end"

    async def reach_a_button(self):
        """Play until plans are offered. Give a function that presses the first one's button."""
        for _ in range(_MOST_TRIES):
            await until(lambda: self.question, "a question")
            who, answers = self.question
            options = (o for control in controls_of(self.live) for o in control.get("options", ()))
            if any(option["value"] == STEP_BY_STEP for option in options):
                return partial(self.discord.press, who, self.live, *answers[0])
            await self._answer()
        raise AssertionError("no plan is ever offered")

    async def concede(self):
        await self._insist(lambda: self.slash(self.bob, "game concede"), lambda: self.record)

    async def finish(self):
        """A short way to the end, which still shows that play goes on."""
        await self.play(4)
        await self.concede()

    def fill(self, opened, **given):
        """Send the form that a click opened, with any values that will do."""
        fields = fields_of(opened.record.modal)
        values = {key: self._value(field) for key, field in fields.items()}
        return self.discord.submit(opened, values | given)

    def _value(self, field):
        if filled := prefilled(field):
            return filled
        if "options" in field:
            return [field["options"][0]["value"]] if field.get("required") else []
        return str(self.random.randint(1, 4)) if field["required"] else ""

    def _lobby(self):
        return next(filter(is_live, reversed(self.messages)), None)

    def _lobby_words(self):
        return words_of(self._lobby())

    async def _limit_turns(self, turns):
        before = self._lobby_words()
        for _ in range(_MOST_TRIES):
            opened = await self._send(lambda: self.press(self.ann, "Settings", self._lobby()))
            if await self._heard(opened) and opened.record.modal:
                await self._send(lambda opened=opened: self.fill(opened, turns=str(turns)))
                if await self._sees(lambda: self._lobby_words() != before):
                    return
        raise AssertionError("the turn limit cannot be set")

    async def _answer(self):
        await self._online()
        if (asked := self.question) is None:
            return
        who, message = asked[0], self.live
        for _ in range(_MOST_TRIES):
            answers, shots = answers_on(message), answers_on(message, _is_for_shots)
            click = self.discord.press(who, message, *self.random.choice(answers + shots * 4))
            if await self._heard(click) and click.record.modal:
                click = self.fill(click)
            if not await self._heard(click):
                return
            reply = self.reply_to(click)
            if "▶️" not in reply or "has passed" in reply:
                break
            message = self.private_message(click)
            if not answers_on(message):
                return
        if click.record.deferred and click.delay >= DEFER_AFTER:
            # Faro says only that it is still at work.
            await self._sees(lambda: self.question != asked or self.reply_to(click), 5)
        elif reply in ("", "Done.") and not click.record.modal:
            self.accepted.append(click)
            await self._sees(lambda: self.question != asked)
        elif "has passed" in reply:
            await self._sees(lambda: self.question != asked)

    async def _insist(self, act, done):
        for _ in range(_MOST_TRIES):
            await self._online()
            if done():
                return
            act()
            await self._sees(done)
        raise AssertionError(f"no progress after:\n{self.story[-1000:]}")

    async def _send(self, act):
        await self._online()
        return act()

    async def _online(self):
        await until(lambda: self.discord.gateway.connected, "the bot to come back")

    async def _heard(self, click):
        return await self._sees(click.answered.is_set, _LOST)

    async def _sees(self, condition, seconds=LONGEST):
        """Whether it comes true before the bot goes away."""
        gateway = self.discord.gateway
        logins = gateway.logins
        await within(
            seconds, lambda: condition() or not gateway.connected or gateway.logins != logins
        )
        return bool(condition())
