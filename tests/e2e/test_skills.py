"""Skills through the real bot: an action, and a Bodyguard's question."""

from rules.cards import DECK
from rules.figures import Figure, Posse
from tests.e2e.driver import called_in, labels_of, text_of

STREET = b"""
name = "Street"
width = 12
height = 12
landmarks = { west = "D6", east = "H6" }
"""


def hand(name, *skills, **profile):
    return Figure(name=name, weapons=("colt-peacemaker",), skills=skills, **profile)


async def start_with(town, anns, bobs, **options):
    await town.open_lobby(**options)
    game = town.stored
    for entrant, figures in zip(game.lobby.entrants, (anns, bobs), strict=True):
        entrant.posse = Posse(name=f"{figures[0].name}'s", figures=figures)
    town.store(game)
    await town.press(town.ann, "Start")


async def test_a_roper_throws_and_a_bodyguard_steps_in(town, dice):
    dice.stack("KS", "8D 7D")
    await start_with(town, [hand("Doc", "roper")], [hand("Ike"), hand("Bo", "bodyguard")])
    await town.ready(town.ann)
    await town.ready(town.bob)
    dice.load(34)
    await town.press(town.ann, "Rope Ike")
    assert "shakes out a rope at" in town.story and "The loop drops true" in town.story

    dice.load(11, 35)
    form = await town.press(town.ann, "Ike", await town.steps(town.ann))
    await town.submit(town.ann, form, {"range": "4"})
    await town.press(town.bob, "Yes")
    assert "Ike is hit. Does Bo take the bullet?" in text_of(town.live)
    assert called_in(town.live) == [town.bob.id]
    dice.load(65, 65)
    await town.press(town.bob, "Step in")
    assert "and takes the bullet" in town.story
    assert [f["wounds"] for f in town.stored.fight.position["fighters"]] == [0, 0, 1]


async def test_in_legends_a_gambler_goes_first_and_stares_an_enemy_down(town, dice):
    await town.slash(town.ann, "map upload", file=("street.toml", STREET))
    dice.decks.append([DECK[12], DECK[5], *DECK[:5], *DECK[6:12]])
    anns = [hand("Doc", "gambler", "hard-stare", "horseman", grade="practised", horse=True)]
    await start_with(
        town, [*anns, hand("Ada")], [hand("Ike")], rulebook="legends-acw", map="Street"
    )
    dice.load(1)
    await town.press(town.ann, "Change it")
    await town.press(town.ann, "Dismount")
    dice.load(12)
    await town.press(town.ann, "Stare down Ike: Doc")
    for words in ("has a card up his sleeve", "Out of the saddle at a bound", "**Cowed**"):
        assert words in town.story


async def test_in_legends_an_own_table_has_room_for_a_skill_at_each_of_many_enemies(town, dice):
    dice.decks.append(DECK[:13])
    anns = [hand("Doc", "roper", "hard-stare", grade="practised"), hand("Ada")]
    await start_with(town, anns, [hand(f"Reb {n}") for n in range(8)], rulebook="legends-acw")
    assert "Move one by one" in labels_of(town.live)
    dice.load(34)
    await town.press(town.ann, "Rope Reb 7: Doc")
    assert "The loop drops true" in town.story
