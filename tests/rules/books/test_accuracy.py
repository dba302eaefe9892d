import pytest

from tests.rules.books.scenes import FAR, MISS, against_ike, last_shot, rifleman


@pytest.mark.parametrize(
    ("grade", "bonus"),
    [("greenhorn", -1), ("competent", 0), ("practised", 1), ("expert", 1), ("renowned", 2)],
)
@pytest.mark.parametrize("accuracy", [0, 1])
def test_class_adds_to_a_figures_own_accuracy(dice, grade, bonus, accuracy):
    fight = against_ike(dice, [rifleman("Doc", grade=grade, accuracy=accuracy)], "KS")
    fight.shoot("Ike", MISS, range=FAR)
    assert last_shot(fight).throw.total == 3 + bonus + accuracy
