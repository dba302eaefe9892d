"""The aftermath of a campaign's fight that had a scenario of its own, or the referee's hand."""

from tests.e2e.campaigning import BOBS, annals_of, confirm, roster, shoot
from tests.e2e.driver import text_of

WATER = """
name = "Water *Rights*"
loot = 50
sides = [{ name = "Ranchers" }, { name = "Company" }]
cast = [
    { name = "Slim", side = "Company", weapons = ["Peacemaker"], bounty = 25 },
    { name = "Preacher" },
]
events = [{ when = { down = "Slim" }, pay = 30, for = "Company" }]
"""
SIEGE = """
name = "Siege"
map = "main-street"
sides = [{ name = "Town", deploy = "west" }, { name = "Raiders", faro = true, deploy = "east" }]
cast = [{ name = "Raider", side = "Raiders", acts = "fights", later = true }]
events = [{ when = { turn = 5 }, enter = "Raider" }]
"""


async def upload(town, text):
    await town.slash(town.ann, "scenario upload", file=("mine.toml", text.encode()))


async def test_an_uploaded_scenario_pays_its_loot_events_and_bounties_under_its_name(rivals, dice):
    town = rivals
    await upload(town, WATER)
    await town.slash(town.ann, "campaign override", number="wounds.mortal", value="8")
    dice.stack("KS QC 9S", "7D 5D 4D 3C")
    await town.start(scenario="Water")
    await town.press(town.ann, "Abe")
    await shoot(town, dice, town.ann, "Slim", 65)
    await town.press(town.bob, "Nobody")
    await town.slash(town.ann, "game remove", figure="Abe")
    await town.slash(town.ann, "game end", winner="Ann")
    report = text_of(town.live)
    assert r"**Water \*Rights\***" in report
    assert "Abe earns 1 tombstone point" in report
    assert f"$40 pay, $50 loot and $25 for Slim. The purse holds **${122 + 115}**" in report
    assert f"$30 pay and $30 loot. The purse holds **${122 + 60}**" in report
    assert r"the scene of the affair of “Water \*Rights\*”" in town.story
    assert "went to Aces, by the word of the referee" in town.story
    history = text_of(await town.slash(town.cy, "campaign history"))
    assert r"Water \*Rights\*: Aces beat Bandits" in history
    assert [member.name for member in (await roster(town, "Bandits")).members] == [
        *("Bea", "Ben", "Bix")
    ]


async def test_faros_side_is_in_the_report_though_none_of_it_came(rivals):
    town = rivals
    await upload(town, SIEGE)
    await town.slash(town.ann, "game new", scenario="Siege")
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game end", winner="Raiders")
    assert "**Raiders**: won" in text_of(town.live)
    assert (await roster(town, "Aces")).score.lost == 1


async def test_the_referees_side_added_figures_and_a_latecomer_are_all_accounted_for(rivals, dice):
    town = rivals
    coyotes = BOBS.replace("B", "C").encode()
    await town.slash(town.cy, "posse import", file=("Coyotes.csv", coyotes))
    await town.start(scenario="bank-job")
    await town.slash(town.ann, "game add", name="Marshal")
    await town.slash(town.ann, "game add", name="Cousin", side="Bob")
    await town.slash(town.ann, "game remove", figure="Amy")
    await town.slash(town.ann, "game seat", side="Bob")
    await town.slash(town.cy, "game join", posse="Coyotes")
    for figure in ("Marshal", "Cousin", "Cen"):
        await town.slash(town.ann, "game adjust", figure=figure, change="shot down")
    dice.load(12)
    await town.slash(town.ann, "game end", winner="Bob")
    (report, grave) = await annals_of(town)
    assert [(a["posse"]["name"], a["side"], a["pay"]) for a in report["accounts"]] == [
        ("Aces", 1, 30),
        ("Bandits", 2, 40),
        ("The referee's side", 3, 0),
        ("Coyotes", 2, 40),
    ]
    assert grave["member"]["figure"]["name"] == "Cen"
    assert "Bank Saved from Aces!" in town.story
    assert [member.fights for member in (await roster(town, "Aces")).members] == [1, 1, 0]
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert "Cen" in [member.name for member in (await roster(town, "Coyotes")).members]


async def test_a_staged_fight_has_an_aftermath_before_the_referee_has_added_anybody(rivals):
    town = rivals
    await town.slash(town.ann, "game new", map="own-table")
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"stakes": ["staged"]})
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game end", winner="draw")
    assert "**Aces**: a draw" in text_of(town.live)
