"""People who do whatever Discord lets them, and a watchman who looks after each thing they do."""

import json
import random
import re
from collections import Counter

import discord
from discord import AppCommandOptionType as Kind
from simcord import ResponseMessage
from simcord.interactions import command_leaves

from bot.ui.routes import SURE, Route, Verb
from rules.campaign.files import read_posse, write_json
from rules.figures import LARGEST_COUNT
from rules.maps.reading import SHIPPED
from rules.scenarios import SCENARIOS
from rules.shelf import RULEBOOKS
from tests.e2e.driver import controls_of, fields_of, prefilled, text_of
from tests.e2e.watchman import Watchman

AWKWARD = [
    *("0", "-1", "1", "2", "7", "99", "1000000", "1e9", "nan", "٣", "²", "3.5", "1 2 3", "$5"),
    *("#1", "#2", "#0", "#99999999999", "none", "usual", "sure", "page-3", "K12", "ZZ99", "A0"),
    *("@everyone", "@here", "__Kid__", "Doc “Lucky” O’Shea", "José", "=1+1", "a:b:c", "\\", "'"),
    *("\u200b", "\u202eadA", "_", ";", "{0}%s", "🤠" * 40, "*" * 40, "_" * 200, "W" * 3000),
]
SENSIBLE = {
    "dice": ["2d6+3", "4d6kh3", "1d1!", "20#50d1000000", "d6 for @everyone"],
    "name": ["Dry Gulch", "Lottie Shaw", "Ada", "Aces", "The Regulators", "Slim"],
    "value": ["0", "1", "2", "3", "5", "12", "500", "usual"],
    "figure": ["Ada", "Abe", "Bea", "Bix"],
    "posse": ["Aces", "Bandits"],
}
ANNS = """name,class,role,weapons,points,injuries,dynamite
Ada,Competent,leader,Peacemaker,2,,
Abe,Greenhorn,,Henry,,bad eye; scarred,1
“Amy” __@here__ O’Shea 🤠,Greenhorn,,Schofield; Bowie knife,,,
"""
_JUNK = [None, 0, -1, 1, 99, LARGEST_COUNT, "", "x", "*" * 40, [], {}, True]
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
        self.commands = {
            " ".join(path): leaf.get("options") or []
            for root in self.backend.visible_commands(
                user_id=town.ann.id, channel_id=self.street.id
            )
            for path, leaf in command_leaves(root)
        }
        self.forms = []
        """Those that have been left open."""
        self.files = [
            ("Aces.csv", ANNS.encode()),
            ("Bandits.json", _veterans()),
            ("map.toml", _own_map()),
        ]

    def anybody(self):
        return self.random.choices(list(self.people.values()), (6, 3, 1, 2))[0]

    def _chance(self, odds):
        return self.random.random() < odds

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
                    self.files.append((file.filename, self.town.file(file)))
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
        if command in _RUINOUS and self._chance(0.8):
            who = self.town.cy
        elif command in _TAKE_A_TURN and self.table and self.table.game.fight:
            who = self.people.get(min(self.table.called(), default=0), who)
        options, eagerness = {}, self.random.random()
        for option in self.commands[command]:
            if option.get("required") or self._chance(eagerness):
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
            other["name"]: self._words(other["name"], 0.5)
            for other in self.commands[command]
            if other is not option and other.get("autocomplete") and self._chance(0.3)
        }
        typed = self._words(option["name"], 0.7)[: self.random.choice((1, 100))]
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
            return min(max(pick(odd if self._chance(oddness) else (1, 2, 3, 8)), least), most)
        if kind is Kind.attachment:
            return self._file(command, oddness)
        if kind is not Kind.string:
            return pick({Kind.boolean: [True, False], Kind.user: [*self.people.values()]}[kind])
        if option.get("autocomplete") and not self._chance(oddness):
            typed = {key: value for key, value in filled.items() if isinstance(value, str)}
            start = pick(("", "", pick("abcdefghilmnprstw")))
            if offers := await self._suggestions(who, command, option["name"], start, typed):
                return pick(offers)[pick(("value", "value", "value", "name"))]
        return self._words(option["name"], oddness)[: option.get("max_length", 6000)]

    def _words(self, name, oddness):
        if self._chance(oddness):
            return self.random.choice([*AWKWARD, self.town.cy.mention, self.town.bob.mention])
        return self.random.choice(SENSIBLE.get(name, ["1", "2", "4", "9"]))

    def _file(self, command, oddness):
        kind = {"campaign": b"faro-campaign", "map": b"[landmarks]"}.get(
            command.split()[0], b"name"
        )
        fitting = [file for file in self.files if kind in file[1]]
        name, content = self.random.choice(
            fitting if fitting and not self._chance(oddness / 2) else self.files
        )
        if not self._chance(oddness):
            return name, content
        if content.startswith(b"{"):
            return name, json.dumps(self._spoilt(json.loads(content))).encode()
        cut, patch = self.random.randrange(len(content)), self._words("", 1)
        return f"{patch[:50]}{name}", content[:cut] + patch.encode() + content[cut + 1 :]

    def _spoilt(self, value):
        if not (value and isinstance(value, dict | list)) or self._chance(0.05):
            return self.random.choice(_JUNK)
        keys = list(value) if isinstance(value, dict) else range(len(value))
        (key,) = self.random.choices(keys, [len(str(value[key])) + 20 for key in keys])
        value[key] = self._spoilt(value[key])
        return value

    async def any_click(self, oddness, stale):
        """A stale click is on any message at all, and a fresh one on one of the last few."""
        who = self.anybody()
        seen = [
            message
            for message in self.backend.messages.get(self.town.channel.id, {}).values()
            if message.components and message.visible_to(who.id)
        ]
        if seen:
            message = ResponseMessage(
                self.town.env, self.random.choice(seen if stale else seen[-3:])
            )
            await self._follow(who, await self._click_about(who, message), oddness)

    async def _click_about(self, who, message):
        control = self._seldom_tried(controls_of(message), _verb_of)
        route = Route.parse(control["custom_id"])
        if route.verb in _RUINOUS and self._chance(0.8):
            return None
        result = await self._click(who, message, control, control.get("options"))
        if route.item == SURE or self._chance(0.8):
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
            if result.modal and self._chance(0.25):
                self.forms.append((who, result))
                return
            if result.modal:
                result = await self._submit(who, result, oddness)
            elif (panel := result.response) and panel.components and self._chance(0.75):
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
        values = {key: self._fill(field, oddness) for key, field in fields_of(shown.modal).items()}
        return await self._do(who, f"submits {values}", who.submit_modal(shown, values))

    def _fill(self, field, oddness):
        if "options" not in field:
            if not self._chance(oddness) and (prefilled(field) or not field["required"]):
                return prefilled(field)
            return self._words(field["custom_id"], oddness)[: field.get("max_length", 4000)]
        values = [option["value"] for option in field["options"]]
        if field.get("required"):
            return [self.random.choice(values if oddness else values[:3])]
        return [value for value in values if self._chance(0.15 + oddness / 2)][
            : field["max_values"]
        ]

    async def found_posses(self):
        for who, file in zip((self.town.ann, self.town.bob), self.files, strict=False):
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

    async def _open_lobby(self, rulebook, pace):
        options = {"rulebook": rulebook, "pace": pace}
        if RULEBOOKS[rulebook].uses_posses:
            where = [("map", "own-table")] * 8 + [("map", name) for name in SHIPPED]
            options.update([self.random.choice(where + [("scenario", s) for s in SCENARIOS])])
        await self.slash(self.town.ann, "game new", **options)
        for _ in range(self.random.choice((0, 0, 3))):
            await self.any_click(0.1, stale=False)

    async def _start(self):
        for who in (self.town.ann, self.town.bob, *[self.town.cy] * self._chance(0.15)):
            if who.id not in self.table.users:
                await self.slash(who, "game join")
        await self.slash(self.marshal, "game start")
        if self.table and self.table.game.fight is None:
            await self.slash(self.marshal, "game end")

    async def _take_turn(self):
        table, messages = self.table, self.backend.messages[self.town.channel.id].values()
        calls = (m for m in reversed(messages) if m.components and m.content.endswith("your call."))
        message = next(calls, None)
        assert message, "a fight is open, and nobody has been called"
        who = self.people[int(self.random.choice(re.findall(r"\d+", message.content)))]
        message, answers = ResponseMessage(self.town.env, message), {Verb.ANSWER}
        if table.game.undo_asked_by is not None:
            answers = {Verb.ALLOW_UNDO, Verb.REFUSE_UNDO}
        elif table.game.book.uses_posses and self._chance(0.1):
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
            if result.deferred or (message := result.response) is None:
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


def _veterans():
    """A posse with advances due, which few fights here last long enough to earn."""
    members = read_posse(
        "Bandits", ANNS.replace("Ada", "Bea").replace("Abe", "Bix").encode()
    ).members
    members[0].advances = [members[0].figure.grade]
    return write_json("Bandits", members).encode()


def _own_map():
    return re.sub(r'name = ".*"', 'name = "Peña’s *Yard*"', SHIPPED["corral"], count=1).encode()
