"""What a crowd types and uploads. `oddness` is the chance that it is awkward, or spoilt."""

import json
import re

from rules.campaign.files import read_posse, write_json
from rules.figures import LARGEST_COUNT
from rules.maps.reading import SHIPPED
from tests.e2e.driver import prefilled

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


class Whims:
    def __init__(self, random, mentions):
        self.random, self.mentions = random, mentions
        self.files = [
            ("Aces.csv", ANNS.encode()),
            ("Bandits.json", _veterans()),
            ("map.toml", _own_map()),
        ]

    def chance(self, odds):
        return self.random.random() < odds

    def words(self, name, oddness):
        if self.chance(oddness):
            return self.random.choice([*AWKWARD, *self.mentions])
        return self.random.choice(SENSIBLE.get(name, ["1", "2", "4", "9"]))

    def file(self, command, oddness):
        kind = {"campaign": b"faro-campaign", "map": b"[landmarks]"}.get(
            command.split()[0], b"name"
        )
        fitting = [file for file in self.files if kind in file[1]]
        name, content = self.random.choice(
            fitting if fitting and not self.chance(oddness / 2) else self.files
        )
        if not self.chance(oddness):
            return name, content
        if content.startswith(b"{"):
            return name, json.dumps(self._spoilt(json.loads(content))).encode()
        cut, patch = self.random.randrange(len(content)), self.words("", 1)
        return f"{patch[:50]}{name}", content[:cut] + patch.encode() + content[cut + 1 :]

    def _spoilt(self, value):
        if not (value and isinstance(value, dict | list)) or self.chance(0.05):
            return self.random.choice(_JUNK)
        keys = list(value) if isinstance(value, dict) else range(len(value))
        (key,) = self.random.choices(keys, [len(str(value[key])) + 20 for key in keys])
        value[key] = self._spoilt(value[key])
        return value

    def fill(self, field, oddness):
        if "options" not in field:
            if not self.chance(oddness) and (prefilled(field) or not field["required"]):
                return prefilled(field)
            return self.words(field["custom_id"], oddness)[: field.get("max_length", 4000)]
        values = [option["value"] for option in field["options"]]
        if field.get("required"):
            return [self.random.choice(values if oddness else values[:3])]
        return [value for value in values if self.chance(0.15 + oddness / 2)][: field["max_values"]]


def _veterans():
    """A posse with advances due, which few fights here last long enough to earn."""
    members = read_posse(
        "Bandits", ANNS.replace("Ada", "Bea").replace("Abe", "Bix").encode()
    ).members
    members[0].advances = [members[0].figure.grade]
    return write_json("Bandits", members).encode()


def _own_map():
    return re.sub(r'name = ".*"', 'name = "Peña’s *Yard*"', SHIPPED["corral"], count=1).encode()
