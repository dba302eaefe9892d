"""People who do whatever Discord lets them, and a watchman who looks after each thing they do."""

import random
from collections import Counter

import discord
from discord import AppCommandOptionType as Kind
from simcord import ResponseMessage

from bot.ui.routes import SURE, Route, Verb
from rules.maps.reading import SHIPPED
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from tests.e2e.county import buttons_for
from tests.e2e.driver import called_in, controls_of, fields_of, is_live, private_reply, text_of
from tests.e2e.watchman import Watchman
from tests.e2e.whims import Whims

_NOT_PLAY = {"All the choices…", "Any other square…"}
_TAKE_A_TURN = {"shoot", "brawl", "move"}
_RUINOUS = {Verb.END, Verb.CONCEDE, Verb.FORGET, Verb.DELETE, "game end", "game concede"}
"""These are mostly put off, or nothing would get far."""


class Crowd:
    """Ann and Bob are regulars, Cy is a stranger, and the marshal can manage the channel."""

    def __init__(self, town, tally: Counter):
        self.town = town
        self.backend = town.env.backend
        self.tally = tally
        self.watchman = Watchman(town, tally)
        self.random = random.Random(0)
        self.diary = []
        self.tried = Counter()
        badge = town.guild.create_role("Law", permissions=discord.Permissions(manage_channels=True))
        self.marshal = town.newcomer("Marshal", roles=[badge], nick="@everyone *Marshal* 🤠")
        self.people = {who.id: who for who in (town.ann, town.bob, town.cy, self.marshal)}
        self.street, self.thread = town.channel, None
        self.commands = town.commands
        self.has_a_county = False
        self.forms = []
        """Those that have been left open."""
        self.whims = Whims(self.random, [town.cy.mention, town.bob.mention])

    def anybody(self):
        return self.random.choices(list(self.people.values()), (6, 3, 1, 2))[0]

    def _seldom_tried(self, things, name):
        """Favour whatever has had the fewest tries, so that a short run gets round it all."""
        return min(
            things, key=lambda thing: (self.tried[name(thing)] + 1) * self.random.uniform(1, 3)
        )

    def _note(self, name):
        self.tried[name] += 1
        self.tally[name] += 1

    @property
    def table(self):
        table = self.watchman.tables.get(self.town.channel.id)
        return table if table and table.game.open else None

    async def _do(self, who, what, doing):
        self.diary.append(f"{who.name} in {self.town.channel.name}: {what}"[:300])
        result = await doing
        if not isinstance(result, list):
            self.diary.append(f"    {text_of(result).strip()[:120]!r}")
            for file in result.response.attachments if result.response else ():
                if not file.filename.endswith(".jpg"):
                    self.whims.files.append((file.filename, self.town.file(file)))
        self.watchman.look()
        return result

    async def slash(self, who, command, **options):
        self._note(f"/{command}")
        return await self._do(
            who, f"/{command} {options}", self.town.slash(who, command, **options)
        )

    async def any_command(self, oddness, groups=""):
        commands = [command for command in self.commands if command.startswith(groups)]
        who, command = self.anybody(), self._seldom_tried(commands, "/{}".format)
        if command in _RUINOUS and self.whims.chance(0.8):
            who = self.town.cy
        elif command in _TAKE_A_TURN and self.table and self.table.game.fight:
            who = self.people.get(min(self.table.called(), default=0), who)
        options, eagerness = {}, self.random.random()
        for option in self.commands[command]:
            if option.get("required") or self.whims.chance(eagerness):
                options[option["name"]] = await self._value(who, command, option, options, oddness)
        await self._follow(who, await self.slash(who, command, **options), oddness)

    async def any_suggestions(self):
        command, option = self.random.choice(
            [
                (c, o)
                for c, options in self.commands.items()
                for o in options
                if o.get("autocomplete")
            ]
        )
        filled = {
            other["name"]: self.whims.words(other["name"], 0.5)
            for other in self.commands[command]
            if other is not option and other.get("autocomplete") and self.whims.chance(0.3)
        }
        typed = self.whims.words(option["name"], 0.7)[: self.random.choice((1, 100))]
        await self._suggestions(self.anybody(), command, option["name"], typed, filled)

    async def _suggestions(self, who, command, option, typed, filled):
        asking = who.autocomplete(self.town.channel, command, option, typed, **filled)
        return await self._do(who, f"types /{command} {filled} {option}:{typed}", asking)

    async def _value(self, who, command, option, filled, oddness):
        kind, pick = Kind(option["type"]), self.random.choice
        if option.get("choices"):
            return pick(option["choices"])["value"]
        if kind in (Kind.integer, Kind.number):
            least, most = option.get("min_value", -(2**53) + 1), option.get("max_value", 2**53 - 1)
            odd = (least, most, 0, -1, *[0.001, 2.5] * (kind is Kind.number))
            return min(max(pick(odd if self.whims.chance(oddness) else (1, 2, 3, 8)), least), most)
        if kind is Kind.attachment:
            return self.whims.file(command, oddness)
        if kind is not Kind.string:
            return pick({Kind.boolean: [True, False], Kind.user: [*self.people.values()]}[kind])
        if option.get("autocomplete") and not self.whims.chance(oddness):
            typed = {key: value for key, value in filled.items() if isinstance(value, str)}
            start = pick(("", "", pick("abcdefghilmnprstw")))
            if offers := await self._suggestions(who, command, option["name"], start, typed):
                return pick(offers)[pick(("value", "value", "value", "name"))]
        return self.whims.words(option["name"], oddness)[: option.get("max_length", 6000)]

    async def any_click(self, oddness, stale):
        """A stale click is on any message at all, and a fresh one on one of the last few."""
        who = self.anybody()
        seen = [
            message
            for message in self.backend.messages.get(self.town.channel.id, {}).values()
            if (message.components if stale else is_live(message)) and message.visible_to(who.id)
        ]
        if seen:
            message = ResponseMessage(
                self.town.env, self.random.choice(seen if stale else seen[-3:])
            )
            await self._follow(who, await self._click_about(who, message), oddness)

    async def _click_about(self, who, message):
        control = self._seldom_tried(controls_of(message), _verb_of)
        route = Route.parse(control["custom_id"])
        if route.verb in _RUINOUS and self.whims.chance(0.8):
            return None
        result = await self._click(who, message, control, control.get("options"))
        if route.item == SURE or self.whims.chance(0.8):
            return result
        if message.id in self.backend.messages[message.channel_id] and control in controls_of(
            message
        ):
            return await self._click(who, message, control, control.get("options"))
        return result

    async def _click(self, who, message, control, options):
        custom_id = control["custom_id"]
        self._note(_verb_of(control))
        if options is None:
            return await self._do(who, custom_id, who.click(message, custom_id=custom_id))
        value = self.random.choice(options)["value"]
        picking = who.select(message, [value], custom_id=custom_id)
        return await self._do(who, f"{custom_id} {value}", picking)

    async def _follow(self, who, result, oddness):
        """Go on through whatever forms and panels come up, and now and then walk away."""
        for _ in range(4):
            if result is None:
                return
            if result.modal and self.whims.chance(0.25):
                self.forms.append((who, result))
                return
            if result.modal:
                result = await self._submit(who, result, oddness)
            elif (panel := result.response) and panel.components and self.whims.chance(0.75):
                result = await self._click_about(who, panel)
            else:
                return

    async def late_form(self, oddness):
        if self.forms:
            who, shown = self.forms.pop(self.random.randrange(len(self.forms)))
            self.tally["late forms"] += 1
            await self._follow(who, await self._submit(who, shown, oddness), oddness)

    async def _submit(self, who, shown, oddness):
        asked = shown._interaction
        if asked.source_message_id not in (None, *self.backend.messages[asked.channel_id]):
            return None  # SimCord cannot send a form whose message has been taken down.
        values = {
            key: self.whims.fill(field, oddness) for key, field in fields_of(shown.modal).items()
        }
        return await self._do(who, f"submits {values}", who.submit_modal(shown, values))

    async def found_posses(self):
        for who, file in zip((self.town.ann, self.town.bob), self.whims.files, strict=False):
            await self.slash(who, "posse import", file=file)

    async def play_on(self, clicks, rulebook, pace):
        """Do the next sensible thing so many times, from opening a lobby to the last shot."""
        for _ in range(clicks):
            if self.table is None:
                await self._open_lobby(rulebook, pace)
            elif self.table.game.fight is None:
                await self._start()
            else:
                await self._take_turn()

    async def start_a_county(self, rulebook, pace):
        """Its seasons are short, and from now on most lobbies are those of its jobs."""
        await self.slash(self.marshal, "county start", rulebook=rulebook, pace=pace)
        await self.slash(
            self.marshal, "campaign override", number="county-season.fights", value="2"
        )
        self.has_a_county = True

    async def _take_a_job(self):
        who = self.random.choice((self.town.ann, self.town.bob))
        panel = private_reply(await self.slash(who, "county jobs"))
        if jobs := buttons_for(panel, Verb.TAKE_JOB):
            await self._click(who, panel, self.random.choice(jobs), None)
            for _ in range(self.random.choice((0, 2, 5))):
                await self.any_click(0.1, stale=False)

    async def _open_lobby(self, rulebook, pace):
        if self.has_a_county and self.whims.chance(0.85):
            await self._take_a_job()
            return
        options = {"rulebook": rulebook, "pace": pace}
        if RULEBOOKS[rulebook].uses_posses:
            where = [("map", "own-table")] * 8 + [("map", name) for name in SHIPPED]
            options.update([self.random.choice(where + [("scenario", s) for s in SCENARIOS])])
        await self.slash(self.town.ann, "game new", **options)
        for _ in range(self.random.choice((0, 0, 3))):
            await self.any_click(0.1, stale=False)

    async def _start(self):
        for who in (self.town.ann, self.town.bob, *[self.town.cy] * self.whims.chance(0.15)):
            if who.id not in self.table.users:
                await self.slash(who, "game join")
        await self.slash(self.marshal, "game start")
        if self.table and self.table.game.fight is None:
            await self.slash(self.marshal, "game end")

    async def _take_turn(self):
        table, messages = self.table, self.backend.messages[self.town.channel.id].values()
        calls = (m for m in reversed(messages) if called_in(m))
        message = next(calls, None)
        assert message, "a fight is open, and nobody has been called"
        who = self.people[self.random.choice(called_in(message))]
        message, answers = ResponseMessage(self.town.env, message), {Verb.ANSWER}
        if table.game.undo_asked_by is not None:
            answers = {Verb.ALLOW_UNDO, Verb.REFUSE_UNDO}
        elif table.game.book.uses_posses and self.whims.chance(0.1):
            await self._queue(who)
            return
        for _ in range(3):
            controls = [
                c for c in controls_of(message) if Route.parse(c["custom_id"]).verb in answers
            ]
            if not controls:
                return
            eager = [c for c in controls if c.get("placeholder", "").startswith("Shoot")]
            control = self.random.choice(controls + eager * 6)
            options = [o for o in control.get("options", ()) if o["label"] not in _NOT_PLAY]
            self.tally["decisions"] += 1
            result = await self._click(who, message, control, options or control.get("options"))
            if result.modal:
                result = await self._submit(who, result, 0)
            if (message := private_reply(result)) is None:
                return

    async def _queue(self, who):
        if controls := controls_of(panel := (await self.slash(who, "queue")).response):
            control = self.random.choice(controls)
            result = await self._click(who, panel, control, control.get("options"))
            if result.modal:
                await self._submit(who, result, self.random.choice((0, 0, 0.1)))

    async def give_up(self):
        """Concede seat by seat, which leads to the aftermath."""
        for user_id in self.table.users if self.table and self.table.game.fight else ():
            if self.table and user_id:
                await self.slash(self.people[user_id], "game concede")

    async def wait(self, seconds):
        """Faro's clock is slowed to a few ticks, since days of them would take minutes."""
        self.diary.append(f"{seconds} seconds pass")
        clock = self.town.env.bot._clock
        for loop in (clock._tick, clock._retry):
            loop.change_interval(seconds=seconds / 3)
        for _ in range(3):
            await self.town.wait(seconds / 3)
            await self.town.let_the_post_arrive()
            self.watchman.look()

    async def restart(self):
        self.diary.append("Faro restarts")
        await self.town.restart()
        await self.town.wait(6)
        self.watchman.look()

    async def cross_the_street(self):
        """From the channel to its thread, or back."""
        town = self.town
        if self.thread is None:
            town.move_to_thread(self.street)
            self.thread = town.channel
            await town.env.settle()
        else:
            town.channel = self.thread if town.channel is self.street else self.street


def _verb_of(control):
    return f"control {Route.parse(control['custom_id']).verb}"
