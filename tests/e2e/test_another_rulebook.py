"""A rulebook that the bot has never heard of, with secret options, plays through it unchanged."""

from rules.engine.events import Note
from rules.engine.position import AnyPosition, Ending, Result
from rules.engine.questions import Option, Question
from rules.engine.rulebook import TABLES, Rulebook
from rules.engine.table import Table
from rules.rulebooks import RULEBOOKS
from tests.e2e.driver import labels_of, text_of


class HighStakes(Rulebook):
    id = "high-stakes"
    title = "High Stakes"
    blurb = "Each bids in secret, and adds a die"
    tables = TABLES
    position_type = AnyPosition
    table_type = Table
    uses_posses = False

    def set_up(self, lobby):
        return AnyPosition(**lobby.opening())

    def step(self, table):
        bids = tuple(Option(str(dollars), f"${dollars}") for dollars in (10, 50))
        seats = table.position.seats
        asked = [Question(seat.number, "bid", "Your bid?", bids, private=True) for seat in seats]
        totals = [int(bid.option) + table.roll("luck", 1)[0] for bid in table.ask_all(asked)]
        table.tell(Note(text=f"The totals are {totals[0]} and {totals[1]}."))
        winner = seats[totals.index(max(totals))].side
        table.position.result = Result(ending=Ending.LAST_SIDE, winner=winner)


async def test_secret_options_open_in_private_from_a_neutral_button(town, dice, monkeypatch):
    monkeypatch.setitem(RULEBOOKS, HighStakes.id, HighStakes())
    await town.start(ready=False, rulebook="high stakes")
    assert "$50" not in labels_of(town.live)
    dice.load(3, 4)
    for who, bid in ((town.bob, "$50"), (town.ann, "$10")):
        await town.press(who, bid, (await town.press(who, "Answer in private")).response)
    assert "The totals are 13 and 54." in town.story
    assert "**Bob** wins" in text_of(town.live)
