"""Scenarios of random shape, which use every key that a file can have."""

from rules.errors import InvalidInputError
from rules.skirmish.scenarios.reading import read_scenario
from tests.rules.test_fuzzing import as_toml

PLACES = ["west", "east", "middle", "north", "Bank", "Saloon", "vault", "K10:M12", "A1"]


def random_script(chance):
    """The text of one that the reader takes."""
    while True:
        text = as_toml(_draft(chance))
        try:
            read_scenario(text)
        except InvalidInputError:
            continue
        return text


def _draft(chance):
    pick = chance.choice

    def some(**values):
        return {key.replace("_", "-"): v for key, v in values.items() if chance.random() < 0.3}

    names = ["Reds", "Blues"]
    sides = [
        {"name": name} | some(deploy=pick(PLACES), drunk=True, surprised=True) for name in names
    ]
    sides[1] |= some(faro=True, wins_on_time=True)
    cast = [
        {"name": name, "weapons": [pick(["Henry", "Coach gun", "Bowie"])]}
        | ({"side": pick(names)} if chance.random() < 0.85 else {})
        | some(count=2, at=pick(PLACES), later=True, acts=pick(["fights", "holds", "flees"]))
        | (some(held=True, per_posse=True, horse=True, bounty=10) if chance.random() < 0.5 else {})
        for name in ["Guard", "Rider", "Kid"][: chance.randint(1, 3)]
    ]
    who = names + [entry["name"] for entry in cast]
    carried = {"carried-by": pick(who)}
    thing = {"name": "box"} | pick([carried, {"at": pick(PLACES)} | some(later=True, count=3)])

    def condition(number):
        by = some(by=pick(who), count=2)
        earlier = f"e{chance.randrange(6)}"
        own = [
            {"turn": chance.randint(1, 3)},
            {"reaches": pick(PLACES)} | by,
            {"holds": pick(PLACES)} | some(by=pick(who)),
            {"takes": "box"} | some(by=pick(who)),
            {"brings": "box", "to": pick(PLACES)} | by,
            {"down": pick(who)} | some(count=1),
            {"fires": pick(who)},
            {"does": "Pull the lever"} | by | some(at=pick(PLACES), lock=6, **{"with": "box"}),
            {"after": earlier} | some(wait=1),
        ]
        gate = some(after=earlier, unless=f"e{chance.randrange(6)}") if number > 3 else {}
        return gate | pick(own)

    events = [
        {"name": f"e{number}", "when": condition(number)}
        | some(every=True, say="*Dust* @everyone", light=pick(["day", "dusk", "night"]))
        | some(score=chance.randint(-2, 3), pay=5, ends_peace=True)
        | pick([{}, {}, {"for": pick(names)}, some(win=pick(names)), some(leaves=True)])
        for number in range(6)
    ]
    for entry in cast:
        for flag, effect in (("later", "enter"), ("held", "free")):
            if entry.get(flag):
                pick(events).setdefault(effect, []).append(entry["name"])
    if thing.get("later"):
        pick(events)["reveal"] = "box"
    top = {"name": "Anything", "turns": 3} | some(light="night", more_sides=True)
    top |= pick([{}, {}, {}, {"peace": True}, {"duel": True}])
    return top | {"sides": sides, "cast": cast, "things": [thing], "events": events}
