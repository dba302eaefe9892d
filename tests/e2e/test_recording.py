"""Fights that are settled away from Faro, and recorded by a referee."""

import re

import pytest

from tests.e2e.campaigning import annals_of, campaign_of, confirm, exported, roster
from tests.e2e.driver import controls_of, fields_of, labels_of, menu_of, private_reply, text_of
from tests.loaded_dice import Scripted

RUN, FELL, BY = "Run the aftermath", "Who fell, or stayed at home?", "Who put them down?"


@pytest.fixture
def rolls(monkeypatch):
    """The faces that a recorded fight's aftermath will roll."""
    scripted = Scripted()
    monkeypatch.setattr("bot.handlers.campaign.recording.secure_dice", lambda: scripted)
    yield scripted.faces
    assert not scripted.faces, "scripted dice were never rolled"


class Clerk:
    """A referee at the recording's panel, who ticks things by their labels."""

    def __init__(self, town, who=None, panel=None):
        self.town, self.who, self.panel = town, who or town.ann, panel

    @property
    def text(self):
        return text_of(self.panel)

    async def begin(self, **answers):
        await self.fill(await self.town.slash(self.who, "campaign record"), **answers)
        return self

    async def fill(self, shown, *in_order, **answers):
        fields = fields_of(shown.modal)
        given = dict(zip(fields, in_order, strict=False))
        given |= {re.sub("^side", "side-", key): answer for key, answer in answers.items()}
        for key, answer in given.items():
            if isinstance(answer, list):
                values = {option["label"]: option["value"] for option in fields[key]["options"]}
                given[key] = [values[label] for label in answer]
        self.panel = private_reply(await self.town.submit(self.who, shown, given))

    async def press(self, label):
        result = await self.town.press(self.who, label, self.panel)
        self.panel = self.panel if result.modal else private_reply(result)
        return result

    async def open(self, placeholder, label):
        menu = next(c for c in controls_of(self.panel) if c.get("placeholder") == placeholder)
        value = next(option["value"] for option in menu["options"] if option["label"] == label)
        return await self.who.select(self.panel, [value], custom_id=menu["custom_id"])

    async def tell(self, placeholder, label, *in_order, **answers):
        await self.fill(await self.open(placeholder, label), *in_order, **answers)


async def aces_beat_bandits(town, **more):
    clerk = await Clerk(town).begin(side1=["Aces"], side2=["Bandits"], **more)
    await clerk.press("Aces")
    return clerk


async def found(town, who, name, figures):
    rows = "name\n" + "\n".join(figures)
    await town.slash(who, "posse import", file=(f"{name}.csv", rows.encode()))


async def test_a_recorded_fight_has_the_whole_aftermath_and_can_be_taken_back(rivals, rolls):
    town, before = rivals, await campaign_of(rivals)
    clerk = await aces_beat_bandits(town, title="*Club* night")
    await clerk.tell(FELL, "Bandits", shot_down=["Ben"], knocked_out=["Bix"])
    await clerk.tell(FELL, "Aces", home=["Amy"])
    await town.restart()
    await clerk.tell(BY, "Ben, Bix", ["Abe of Aces"])
    for line in ("Won by **Aces**", "Ben: shot down by Abe", "Bix: knocked out\n", "home: Amy"):
        assert line in clerk.text
    assert await campaign_of(town) == before

    rolls += [1, 2]
    await clerk.press(RUN)
    report = text_of(town.live)
    assert r"**\*Club\* night**" in report
    assert "Ben: `1` `2` = **3**. **Dead**" in report
    assert "Abe earns 1 tombstone point and rises to **Competent**" in report
    assert "$40 pay. The purse holds **$162**" in report
    assert "$30 pay. The purse holds **$152**" in report
    assert "**Ann** recorded the result of fight 1" in town.story
    assert "Among those to go was Ben, shot down by Abe. Another was Bix, knocked" in town.story
    assert [member.fights for member in (await roster(town, "Aces")).members] == [1, 1, 0]
    history = text_of(await town.slash(town.cy, "campaign history"))
    assert r"\*Club\* night: Aces beat Bandits" in history
    assert "**Ben** of Bandits" in text_of(await town.slash(town.cy, "campaign boothill"))

    await confirm(town, town.ann, "campaign takeback", "Take it back")
    after = await campaign_of(town)
    assert [(r.cash, r.members) for r in after.rosters] == [
        (r.cash, r.members) for r in before.rosters
    ]


async def test_an_outsider_can_win_and_its_fallen_earn_points(rivals, rolls):
    town = rivals
    clerk = await Clerk(town).begin(side1=["Aces", "Bandits"], outsider="the Daltons")
    await clerk.press("the Daltons")
    await clerk.tell(FELL, "the Daltons", fallen="2")
    await clerk.tell(FELL, "Aces", shot_down=["Ada"])
    fallen = "Ada, one of the Daltons, one of the Daltons"
    await clerk.tell(BY, fallen, ["the Daltons"], ["Bea of Bandits"], ["Bea of Bandits"])
    rolls += [4, 5]
    await clerk.press(RUN)
    report = text_of(town.live)
    assert "**the Daltons**: won" in report
    assert "Bea earns 2 tombstone points" in report
    assert report.count("$30 pay") == 2
    assert (await roster(town, "Aces")).members[0].felled_by[0].name == "the Daltons"


async def test_four_sides_can_draw(rivals):
    town = rivals
    await found(town, town.cy, "Coyotes", ["Cal"])
    await found(town, town.cy, "Drovers", ["Dan"])
    clerk = await Clerk(town).begin(side1=["Aces"], side2=["Bandits"], side3=["Coyotes"])
    await clerk.press("Aces")
    await clerk.fill(await clerk.press("More sides"), side4=["Drovers"])
    assert "Who won? Pick below" in clerk.text
    await clerk.press("A draw")
    await clerk.press(RUN)
    assert [r.score.drawn for r in (await campaign_of(town)).rosters] == [1, 1, 1, 1]


async def test_posses_of_forty_fit_the_forms(rivals):
    town = rivals
    await town.slash(town.ann, "campaign override", number="posses.roster", value="40")
    await town.slash(town.ann, "campaign override", number="prices.purse", value="1000")
    for name in ("Xs", "Ys"):
        await found(town, town.cy, name, [f"{name[0]}{n:02} {'_' * 30}" for n in range(40)])
    names = {r.name: [m.name for m in r.members] for r in (await campaign_of(town)).rosters}
    xs = names["Xs"]
    clerk = await Clerk(town).begin(side1=["Xs"], side2=["Ys"])
    await clerk.press("Ys")
    for some in (xs[:25], xs[25:]):
        await clerk.tell(FELL, f"Xs: {some[0]} to {some[-1]}", knocked_out=some)
    assert "page 1 of" in clerk.text
    await clerk.press("Next")
    await clerk.tell(BY, menu_of(clerk.panel, BY)[-1]["label"], *["y39"] * 5)
    assert "page 2 of" in clerk.text
    await clerk.press(RUN)
    assert [m.name for m in (await roster(town, "Ys")).members[39].victims] == xs[35:]


async def test_a_double_tap_runs_one_aftermath(rivals):
    town = rivals
    panel = (await aces_beat_bandits(town)).panel
    await town.at_once(town.ann, RUN, 3, message=panel)
    assert town.story.count("The aftermath of") == 1
    assert (await roster(town, "Aces")).cash == 122 + 40
    assert town.sql("SELECT id FROM recordings") == []


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({"side1": ["Aces", "Bandits"]}, "needs two sides"),
        ({"side1": ["Aces"], "side2": ["Aces", "Bandits"]}, "Aces is on two sides"),
    ],
)
async def test_bad_sides_are_refused_and_the_form_comes_back_filled(rivals, answers, error):
    clerk = await Clerk(rivals).begin(title="High water", **answers)
    assert error in clerk.text
    await clerk.fill(await clerk.press("Try again"), side1=["Aces"], side2=["Bandits"])
    assert "High water" in clerk.text


async def test_a_slip_in_one_form_loses_nothing_and_stays_out_of_the_next(rivals):
    clerk = await aces_beat_bandits(rivals)
    await clerk.tell(FELL, "Aces", fled=["Ada"])
    await clerk.tell(FELL, "Bandits", shot_down=["Bea", "Ben"], home=["Ben"])
    assert "Ben is ticked as shot down and at home" in clerk.text
    await clerk.fill(await clerk.press("Try again"), home=[])
    await clerk.tell(FELL, "Aces")
    for line in ("Won by **Aces**", "Ada: fled", "Bea: shot down", "Ben: shot down"):
        assert line in clerk.text


async def test_only_a_referee_records_and_must_name_a_result(rivals):
    town, before = rivals, await exported(rivals)
    assert "Only a referee" in text_of(await town.slash(town.bob, "campaign record"))
    clerk = await Clerk(town).begin(side1=["Aces"], side2=["Bandits"])
    await clerk.press(RUN)
    assert "Say who won" in clerk.text
    clerk.panel = (await town.slash(town.ann, "campaign record")).response
    for label in ("Aces against Bandits", "Discard", "Yes, discard it"):
        await clerk.press(label)
    assert (await town.slash(town.ann, "campaign record")).modal
    assert await exported(town) == before


async def test_a_posse_in_an_open_fight_is_refused_until_that_is_over(rivals):
    town = rivals
    clerk = await aces_beat_bandits(town)
    await town.start(ready=False)
    assert "Aces is in a fight" in text_of(await town.press(town.ann, RUN, clerk.panel))
    other = Clerk(town, panel=(await town.slash(town.ann, "campaign record")).response)
    await other.fill(await other.press("Record another fight"), side1=["Aces"], outsider="Law")
    assert "Aces is in a fight" in other.text
    await town.slash(town.ann, "game end")
    await clerk.press(RUN)
    assert "The aftermath of fight 1" in text_of(town.live)


async def test_a_posse_that_changes_under_a_form_or_the_summary_is_checked_again(rivals):
    town = rivals
    clerk = await aces_beat_bandits(town)
    await clerk.tell(FELL, "Bandits", shot_down=["Ben"])
    panel, form = clerk.panel, await clerk.open(FELL, "Bandits")
    await confirm(town, town.bob, "posse dismiss", "Dismiss", figure="Ben")
    await clerk.fill(form)
    assert "changed while that form was open" in clerk.text
    clerk.panel = panel
    await clerk.press(RUN)
    assert "Something has changed" in clerk.text
    assert "Ben" not in clerk.text
    assert (await campaign_of(town)).fights == 0


async def deal_cards(town, dice, *bringing):
    """A game of one turn, in which Ann's cards all come before Bob's."""
    bobs = "7D 5D 4D" + " 3C 3H" * (town.bob not in bringing)
    dice.stack("KS QC 9S" + " 8C 8H" * (town.ann not in bringing), bobs)
    await town.slash(town.ann, "game new", rulebook="cards")
    await town.press(town.bob, "Join")
    for who in bringing:
        await town.press(who, "My own posse")
    await town.limit_turns(1)
    await town.press(town.ann, "Start")
    await town.ready(town.ann)
    await town.ready(town.bob)


async def test_cards_calls_a_posses_groups_and_ends_in_the_forms(rivals, dice, rolls):
    town = rivals
    await deal_cards(town, dice, town.ann, town.bob)
    assert labels_of(town.live)[:3] == ["Ada", "Abe", "Amy"]
    await town.press(town.ann, "Abe")
    assert "Abe acted." in town.story
    assert "Abe" not in labels_of(town.live)
    await town.slash(town.ann, "game adjust", figure="Ben", change="shot down")
    for who, group in [(town.ann, "Ada"), (town.ann, "Amy"), (town.bob, "Bea"), (town.bob, "Bix")]:
        await town.press(who, group)
    assert "**Bob** has nobody left for `4♦`" in town.story
    assert "The game is over" in town.story
    assert await annals_of(town) == []

    assert "Only a referee" in text_of(await town.press(town.bob, "Record the fight"))
    invitation = town.live
    clerk = Clerk(town, panel=(await town.press(town.ann, "Record the fight")).response)
    assert "Who won? Pick below" in clerk.text
    assert "Ben: shot down" in clerk.text
    await clerk.press("Bandits")
    rolls += [3, 4]
    await clerk.press(RUN)
    assert "Ben: `3` `4` = **7**. Misses the next fight" in text_of(town.live)
    assert (await roster(town, "Bandits")).cash == 122 + 40
    again = await town.press(town.ann, "Record the fight", invitation)
    assert "has been recorded" in text_of(again)


async def test_a_games_own_referee_records_it_against_a_player_with_no_posse(rivals):
    town = rivals
    await town.slash(town.bob, "game new", rulebook="cards")
    refused = await town.slash(town.bob, "game join", posse="Marshals")
    assert "only a posse of your own" in text_of(refused)
    await town.press(town.bob, "My own posse")
    await town.press(town.ann, "My own posse")
    await town.press(town.ann, "No posse")
    await town.press(town.bob, "Start")
    assert all(not entrant.lent for entrant in town.stored.lobby.entrants)
    await town.slash(town.bob, "game end", winner="Bob")
    clerk = Clerk(town, town.bob, (await town.press(town.bob, "Record the fight")).response)
    assert "Won by **Bandits**" in clerk.text
    await clerk.press(RUN)
    assert "**the strangers**: lost" in text_of(town.live)
    assert [(await roster(town, name)).score.won for name in ("Aces", "Bandits")] == [0, 1]


async def test_cards_with_one_posse_still_calls_the_other_player(rivals, dice):
    town = rivals
    await deal_cards(town, dice, town.ann)
    for group in ("Ada", "Abe", "Amy"):
        await town.press(town.ann, group)
    for _ in range(5):
        await town.press(town.bob, "Done")
    assert "Record the fight" in labels_of(town.live)


async def test_cards_without_posses_leaves_a_campaign_alone(rivals, dice):
    town, before = rivals, await exported(rivals)
    await deal_cards(town, dice)
    assert "Done" in labels_of(town.live)
    await town.slash(town.ann, "game end", winner="Ann")
    assert "**Ann** wins" in text_of(town.live)
    assert (await exported(town), town.sql("SELECT id FROM recordings")) == (before, [])


async def test_a_large_posse_is_called_in_five_groups_of_its_players_choosing(rivals, dice):
    town = rivals
    await found(town, town.ann, "Many", ["Al", "Bo", "Cal", "Di", "Ed", "Flo"])
    dice.stack("KS QC 9S 8C 8H", "7D 5D 4D 3C 3H")
    await town.open_lobby(rulebook="cards")
    await town.slash(town.ann, "game join", posse="Many")
    plans = (await town.press(town.ann, "My plans")).response
    form = await town.press(town.ann, "Regroup", plans)
    await Clerk(town).fill(form, ["Al", "Flo"], ["Bo"], ["Cal"], ["Di"], ["Ed"])
    await town.press(town.ann, "Start")
    await town.ready(town.ann)
    await town.ready(town.bob)
    assert labels_of(town.live)[:5] == ["Al, Flo", "Bo", "Cal", "Di", "Ed"]
