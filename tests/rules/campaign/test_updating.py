"""A posse file that is imported onto a posse, or that brings history with it.

Doc, Ada and Tom are Competent ($18) with a Peacemaker ($6). Their ids are 2, 3 and 4.
"""

import csv
import io
import json

import pytest

from rules.campaign.files import write_csv, write_json
from rules.campaign.founding import found_from_file
from rules.campaign.matching import lookalike
from rules.campaign.roster import Person
from rules.campaign.updating import preview, update
from rules.errors import RulesError
from rules.figures import Grade
from tests.rules.campaign.files.samples import as_csv, read
from tests.rules.campaign.territory import RECOVERS, Territory, names, recruit, shot, two_posses


def edited(land, *new_rows, without=(), **edits):
    """The first posse's export, with cells changed by figure, and rows or columns taken out."""
    rows = list(csv.DictReader(io.StringIO(write_csv(land.rosters[0].members)[1:])))
    columns = [key for key in rows[0] if key not in without]
    rows = [row | edits.get(row["name"], {}) for row in rows if row["name"] not in without]
    return as_csv([columns, *([row.get(key) for key in columns] for row in (*rows, *new_rows))])


def send(land, text, by_referee=False, filename="edited.csv"):
    return update(land.dealings(), read(text, filename), by_referee)


def told(changes):
    return [(change.figure, change.what, change.cost) for change in changes]


def keys(land):
    return {member.name: member.key for member in land.rosters[0].members}


@pytest.fixture
def land():
    return two_posses()


@pytest.fixture
def veterans(land):
    """Doc has a victim, two points and a $5 bounty, and the purse is $168."""
    land.fight(shot("Bo", by="Doc"), rolls=[RECOVERS])
    return land


@pytest.mark.parametrize("by_referee", [False, True])
def test_an_unchanged_export_changes_nothing(veterans, by_referee):
    before, roster = veterans.campaign.model_dump(), veterans.rosters[0]
    for text in (write_csv(roster.members), write_json(roster.name, roster.members)):
        done = send(veterans, text, by_referee)
        assert (done.is_empty, done.claims.changes, done.missing) == (True, [], [])
    assert veterans.campaign.model_dump() == before


@pytest.mark.parametrize("without", [(), ["id"]])
def test_a_renamed_veteran_keeps_all_else_and_costs_nothing(veterans, without):
    before = veterans["Doc"].model_copy(deep=True)
    done = send(veterans, edited(veterans, without=without, Doc={"name": "Holliday"}))
    assert told(done.changes) == [("Holliday", "renamed from Doc", 0)]
    before.figure = before.figure.but(name="Holliday")
    assert (veterans["Holliday"], veterans.rosters[0].cash) == (before, 168)


def test_figures_can_swap_names(land):
    turn = {"Doc": {"name": "Ada", "horse": "yes"}, "Ada": {"name": "Tom"}, "Tom": {"name": "Doc"}}
    send(land, edited(land, **turn))
    assert keys(land) == {"Ada": 2, "Tom": 3, "Doc": 4}


def test_kit_is_sold_for_half_and_any_sale_pays_for_any_purchase(land):
    land.rosters[0].cash = 10
    done = send(land, edited(land, Doc={"weapons": "Henry"}, Tom={"weapons": ""}))
    assert told(done.changes) == [
        ("Doc", "sold Colt Peacemaker", -3),
        ("Doc", "bought Henry rifle", 16),
        ("Tom", "sold Colt Peacemaker", -3),
    ]
    assert (done.cost, land.rosters[0].cash, land["Doc"].figure.weapons) == (10, 0, ("henry",))


def test_a_figure_with_full_hands_sells_before_it_buys(land):
    land.change("Doc", weapons=("bow",) * 6)
    send(land, edited(land, Doc={"weapons": "Sabre; 5x Bow", "dynamite": "2"}))
    assert land["Doc"].figure.weapons == ("sabre", *["bow"] * 5)
    assert land.rosters[0].cash == 128 + 2 - 4 - 10


def test_a_column_that_the_file_lacks_leaves_that_detail_alone(veterans):
    veterans.change("Doc", horse=True)
    done = send(veterans, "name,dynamite\nDoc,1\nAda,\nTom,")
    assert (told(done.changes), done.claims.changes) == ([("Doc", "bought Dynamite", 5)], [])
    file = {"kind": "faro-posse", "format": 1, "members": [{"name": "Doc", "at-home": True}]}
    assert told(send(veterans, json.dumps(file)).changes) == [("Doc", "stays home", 0)]


def test_an_equipment_column_is_all_of_a_figures_kit(land):
    land.change("Doc", horse=True)
    assert told(send(land, "name,equipment\nDoc,Peacemaker").changes) == [("Doc", "sold Horse", -7)]


def test_the_lead_and_a_billing_can_change_hands_at_the_limit():
    billed = [recruit("Ada", roles=["b-list"]), recruit("Tom", roles=["leader", "a-list"])]
    land = Territory([recruit("Doc"), *billed])
    done = send(land, edited(land, Doc={"role": "leader; A-list"}, Tom={"role": ""}))
    assert [figure.roles for figure in land.rosters[0].figures] == [
        ("leader", "a-list"),
        ("b-list",),
        (),
    ]
    assert done.cost == 25


def test_a_figure_that_is_not_in_the_file_is_kept_and_may_lose_the_lead(land):
    done = send(land, edited(land, without=["Doc"], Ada={"role": "leader"}))
    assert (done.missing, names(land.rosters[0].members)) == (["Doc"], ["Doc", "Ada", "Tom"])
    assert told(done.changes) == [("Ada", "role leader", 0), ("Doc", "no longer leads", 0)]


def test_a_recruits_class_and_proficiencies_cost_or_refund_the_difference(land):
    done = send(land, edited(land, Doc={"class": "Expert", "brawn": "1"}, Ada={"class": ""}))
    assert [change.cost for change in done.changes] == [22, 8, -8]
    assert (land["Doc"].figure.points, land["Ada"].figure.points) == (5, 0)
    assert (land["Doc"].deposit, land["Ada"].deposit, done.claims.changes) == (54, 16, [])


def test_a_class_that_was_never_paid_for_is_not_refunded(land):
    land.change("Doc", grade=Grade.RENOWNED)
    land["Doc"].deposit = 0
    assert send(land, edited(land, Doc={"class": "Greenhorn"})).cost == 0


def test_a_copied_row_is_a_new_hire_without_the_originals_history(veterans):
    header, doc, *_ = edited(veterans).splitlines()
    done = send(veterans, "\n".join([header, doc.replace("Doc", "Kid").replace("leader", ""), doc]))
    assert told(done.changes) == [("Kid", "hired", 24)]
    assert [c.what for c in done.claims.changes] == ["points 1 → 2", "bounty 5", "fights 1"]
    assert (keys(veterans)["Doc"], veterans["Kid"].fights) == (2, 0)
    assert veterans["Kid"].key == veterans.campaign.last_key == 9


@pytest.mark.parametrize("ids", [(1, 2, 3), (2, 1, 4), (12, 13, 14)])
def test_ids_from_another_campaign_or_row_numbers_rename_nobody(land, ids):
    done = send(land, "id,name,kit\n{},Doc,Peacemaker\n{},Ada,Peacemaker\n{},Zed,Bow".format(*ids))
    assert (done.foreign_ids, done.missing) == (True, ["Tom"])
    assert keys(land) == {"Doc": 2, "Ada": 3, "Tom": 4, "Zed": 9}


def test_strangers_under_this_posses_ids_are_refused_unless_the_file_has_its_name(land):
    strangers = "id,name,weapons\n2,Xan,Bow\n3,Yul,Bow"
    with pytest.raises(RulesError, match="another campaign"):
        send(land, strangers)
    send(land, strangers, filename="Posse_1.csv")
    assert keys(land) == {"Xan": 2, "Yul": 3, "Tom": 4}


@pytest.mark.parametrize(
    "text",
    [
        "name,weapons\nDoc,Peacemaker\nXan,Peacemaker\nYul,Peacemaker",
        "name,weapons\nDoc,Peacemaker\nAda,Peacemaker\nXan,Henry",
        "name,role\nXan,leader",
    ],
    ids=["two fit", "more than the name differs", "only newcomers"],
)
def test_without_ids_a_doubtful_rename_is_a_hire(land, text):
    send(land, text)
    assert names(land.rosters[0].members)[:4] == ["Doc", "Ada", "Tom", "Xan"]


@pytest.mark.parametrize(
    ("rows", "edits", "said"),
    [
        ([{"name": "Zed"}], {"Tom": {"class": "Renowned", "weapons": "4x Sharps"}}, "153.*128"),
        ([{"name": f"Hand {n}"} for n in range(8)], {}, "would make 11"),
        ([{"name": name, "role": "B-list"} for name in "XYZ"], {}, "2 Leading Characters"),
        ([], {"without": ["Ada"], "Tom": {"name": "Ada"}}, "has a Ada"),
    ],
)
def test_a_refused_file_changes_nothing(land, rows, edits, said):
    before = land.campaign.model_dump()
    with pytest.raises(RulesError, match=said):
        send(land, edited(land, *rows, Doc={"name": "Holliday"}, **edits))
    assert land.campaign.model_dump() == before


def test_a_preview_changes_nothing(land):
    before = land.campaign.model_dump()
    assert preview(land.dealings(), read("name\nZed"), by_referee=False).cost == 10
    assert land.campaign.model_dump() == before


@pytest.mark.parametrize("by_referee", [False, True])
def test_a_file_from_before_the_last_fight_is_refused(land, by_referee):
    old = edited(land)
    land.fight()
    with pytest.raises(RulesError, match=r"out of date.*/posse export"):
        send(land, old, by_referee)


CLAIMED = {"class": "Expert", "accuracy": "2", "traits": "Hardy", "bounty": "99999"}


def test_an_owner_cannot_write_a_veterans_history(veterans):
    before = veterans.campaign.model_dump()
    done = send(veterans, edited(veterans, Doc=CLAIMED))
    assert [change.what for change in done.claims.changes] == [
        *("class Competent → Expert", "accuracy 2", "traits Hardy", "bounty 5 → 99999")
    ]
    assert (done.is_empty, veterans.campaign.model_dump()) == (True, before)


@pytest.mark.parametrize(("by_referee", "priced"), [(True, True), (False, False)])
def test_a_referee_can_and_so_can_an_owner_with_prices_off(veterans, by_referee, priced):
    veterans.campaign.priced = priced
    done = send(veterans, edited(veterans, Doc=CLAIMED), by_referee)
    doc = veterans["Doc"]
    assert (doc.figure.grade, doc.figure.points, doc.bounty) == ("expert", 5, 99999)
    assert (len(done.claims.kept), veterans.rosters[0].cash) == (4, 168)


def test_a_trait_that_can_be_hired_is_no_history_until_the_first_fight(land):
    done = send(land, edited(land, Doc={"traits": "Woodsman; Hardy"}))
    assert (land["Doc"].figure.traits, len(done.claims.changes)) == (("woodsman",), 1)
    land.fight()
    assert send(land, edited(land, Ada={"traits": "Woodsman"})).is_empty


@pytest.mark.parametrize("by_referee", [False, True])
def test_a_new_posse_brings_its_history_only_if_a_referee_imports_it(land, by_referee):
    history = {"points": 50, "bounty": 99999, "fights": 3, "laid-up": True, "traits": ["hardy"]}
    history |= {"injuries": ["scarred"], "victims": ["Nan"], "felled-by": ["Nan"]}
    lou = {"name": "Lou", "class": "expert", "advances": ["expert"], **history}
    file = read(json.dumps({"kind": "faro-posse", "format": 1, "members": [lou]}))
    roster, claims = found_from_file(land.campaign, Person(id=9, name="Cy"), file, by_referee)
    (member,) = roster.members
    plain = recruit("Lou", grade="expert", points=5)
    plain.figure, plain.deposit = plain.figure.but(weapons=()), 40
    assert len(member.skills_offered.pop("expert", ())) == 3 * by_referee
    member.figure = member.figure.but(key=0)
    assert member == (file.members[0] if by_referee else plain)
    assert {change.what.split()[0] for change in claims.changes} == {*history, "advances"}
    assert roster.cash == 160


def test_the_points_of_a_recruits_class_are_no_history(land):
    file = read(edited(land))
    assert found_from_file(land.campaign, Person(id=9, name="Cy"), file, False)[1].changes == []


def test_an_export_is_known_for_its_owners_own(land):
    renamed = read(edited(land, Doc={"name": "X"}, Ada={"name": "Y"}))
    for file in (renamed, read(edited(land, without=["id"]))):
        assert lookalike(land.campaign, 1, file) is land.rosters[0]
        assert lookalike(land.campaign, 2, file) is None
    assert lookalike(land.campaign, 1, read("id,name\n2,Xan\n3,Yul\n9,Doc")) is None
