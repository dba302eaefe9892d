"""A player who sees only Discord, and presses whatever the newest message offers."""

import random

from tests.e2e.driver import called_in, controls_of, fields_of, prefilled, private_reply, text_of

_TYPING = {"All the choices…", "Any other square…"}
_NOT_PLAY = {"Map", "My hand", "My plans", "Status", "Details", "Queue", "Catch up", "Undo", "More"}


def _clickable(menu):
    return [option for option in menu["options"] if option["label"] not in _TYPING]


class Thumbs:
    class RefusedError(AssertionError):
        """A control that was offered was refused."""

    def __init__(self, town, players, seed=1):
        self.town = town
        self.players = {player.id: player for player in players}
        self.random = random.Random(seed)
        self.clicks = 0

    async def play_until(self, done=lambda message: False):
        """Play until the fight is over, or the newest message satisfies `done`."""
        while called_in(message := self.town.live) and not done(message):
            assert self.clicks < 1500, "the fight does not end"
            self.clicks += 1
            await self._take_turn(self.players[called_in(message)[0]], message)

    async def _take_turn(self, who, message):
        controls = [c for c in controls_of(message) if c.get("label") not in _NOT_PLAY]
        controls = [c for c in controls if "options" not in c or _clickable(c)]
        eager = [c for c in controls if c.get("placeholder", "").startswith("Shoot")]
        control = self.random.choice(controls + eager * 4)
        if "options" in control:
            value = self.random.choice(_clickable(control))["value"]
            result = await who.select(message, [value], custom_id=control["custom_id"])
        else:
            result = await who.click(message, custom_id=control["custom_id"])
        if result.modal:
            values = {key: self._fill(field) for key, field in fields_of(result.modal).items()}
            result = await who.submit_modal(result, values)
        panel = private_reply(result)
        if panel and "▶️" in text_of(panel) and "has passed" not in text_of(panel):
            return await self._take_turn(who, panel)
        if panel and not text_of(panel).startswith(("Done.", "Your DMs are closed")):
            raise self.RefusedError(text_of(panel))
        return None

    def _fill(self, field):
        if "options" not in field and not field["required"]:
            return ""
        if "options" not in field:
            return prefilled(field) or str(self.random.randint(1, 4))
        values = [option["value"] for option in field["options"]]
        if field.get("required"):
            return [self.random.choice(values[:3])]
        return [value for value in values if self.random.random() < 0.2][: field["max_values"]]
