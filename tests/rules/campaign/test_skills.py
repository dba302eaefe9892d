import pytest

from rules.campaign.experience import advance, picks
from rules.campaign.roster import Member
from rules.content.catalogue import SkillId
from rules.errors import IllegalActionError
from rules.figures import Figure
from tests.rules.campaign.territory import RECOVERS, cost, floored, shot, two_posses


def skills_on_offer(member):
    return set(picks(member)) & set(SkillId)


def test_each_advance_offers_three_skills_that_the_figure_lacks():
    land, known = two_posses(), tuple(SkillId)[:10]
    land.change("Doc", skills=known, points=5)
    land.fight()
    first = skills_on_offer(land["Doc"])
    land.fight()
    assert skills_on_offer(land["Doc"]) == first
    advance(land["Doc"], min(first))
    second = skills_on_offer(land["Doc"])
    assert (len(first), len(second), first | second) == (3, 3, set(SkillId) - set(known))
    assert land["Doc"].figure.skills == (*known, min(first))
    with pytest.raises(IllegalActionError):
        advance(land["Doc"], max(first))


def test_an_advance_that_was_stored_before_there_were_skills_keeps_its_choices():
    old = Member.model_validate({"figure": {"name": "Ben"}, "advances": ["competent"]})
    proficiencies = ["alertness", "response", "brawn", "agility"]
    assert picks(old) == [*proficiencies, "lightning-fast", "hardy", "observant", "woodsman"]


def test_skills_count_toward_a_figures_price():
    doc = Figure(name="Doc", grade="greenhorn", skills=["sawbones", "scout"])
    assert cost([doc]) == 10 + 8 + 4


@pytest.mark.parametrize(
    ("others", "rolls", "total"),
    [((), (), 7), ((shot("Doc"),), (RECOVERS,), 6), ((floored("Doc"),), (), 6)],
    ids=["on his feet", "shot down", "knocked out"],
)
def test_a_sawbones_who_is_not_down_adds_one_to_his_own_posses_casualties(others, rolls, total):
    land = two_posses()
    land.change("Doc", skills=("sawbones",))
    injury = () if total == 7 else (1,)
    report = land.fight(shot("Ada"), shot("Bo"), *others, rolls=(*rolls, 24, *injury, 45))
    totals = {c.figure.name: c.throw.total for a in report.accounts for c in a.casualties}
    assert (totals["Ada"], totals["Bo"]) == (total, 9)
