from rules.books.fire_and_steel.book import BOOK
from tests.rules.books.fire_and_steel.street import Street, anywhere


def test_arms_stored_in_format_1_keep_their_markers_and_where_they_lie(dice):
    stored = Street(dice, A=anywhere(), B=anywhere()).fight.position | {"format": 1}
    del stored["fighters"][0]["dynamite"], stored["fighters"][1]
    stored["objective"] = {"scenario": "shootout", "carrier": None}
    stored["fighters"][0]["arms"] = [
        {"id": "musket", "reloads": 3, "lies": None},
        {"id": "spear", "reloads": 0, "lies": "E4"},
        {"id": "tomahawk", "reloads": 0, "lies": ""},
        *[{"id": "dynamite", "reloads": 0, "lies": None}] * 2,
    ]
    assert BOOK.read_position(stored).fighter("a0").kit() == [
        "Musket (3 Reload markers)",
        "Spear thrown to E4",
        "Tomahawk thrown",
        "dynamite",
        "dynamite",
    ]
