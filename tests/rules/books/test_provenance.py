"""Only what a sheet prints may be marked as printed."""

import pytest

from rules.tables import Mark, RuleTables

ON_THE_SHEET = {
    "rules.calling": {"call.turn", "call.order", "call.spare", "aces.stand-in"},
    "rules.content": {"lasting-injuries.sluggish"},
    "rules.books.cards": {
        "special-cards.queen-of-spades",
        "special-cards.queen-of-hearts",
        "special-cards.six",
        "special-cards.deuce",
        "special-cards.jack",
        "special-deals.two-pairs",
        "special-deals.three-of-a-kind",
    },
    "rules.books.battleground": {
        "battleground.groups",
        "battleground.actions",
        "special-deals.two-pairs",
        "special-deals.three-of-a-kind",
        "special-deals.markers",
        "special-fire.marked",
        "heroes.points",
        "drunks.drunk",
        "drunks.actions",
    },
}


def marked(package, mark):
    return {
        f"{heading}.{key}"
        for heading, topic in RuleTables.load(package).topics.items()
        for key, entry in [*topic.rules.items(), *topic.entries.items()]
        if entry.mark is mark
    }


@pytest.mark.parametrize("package", ON_THE_SHEET)
def test_nothing_is_marked_as_printed_that_the_sheet_does_not_print(package):
    assert marked(package, Mark.PRINTED) <= ON_THE_SHEET[package]


@pytest.mark.parametrize("heading", ["markers", "morale", "dynamite"])
def test_what_the_sheet_leaves_to_its_parent_game_is_all_house_rules(heading):
    topic = RuleTables.load("rules.books.battleground").topics[heading]
    assert {entry.mark for entry in [*topic.rules.values(), *topic.entries.values()]} == {"H"}


def test_numbers_converted_from_the_d20_are_house_rules():
    converted = {"special-cards.jack", "heroes.modifier", "drunks.dunked", "drunks.drunk"}
    assert converted <= marked("rules.books.battleground", Mark.HOUSE)
