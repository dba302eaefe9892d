"""Reading a scenario's file: as people type it, with their mistakes, and at random."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import InvalidInputError
from rules.maps.reading import SHIPPED, read_map
from rules.rulebooks import read_new_scenario
from rules.skirmish.scenarios.aims import aims
from rules.skirmish.scenarios.library import SCRIPTS
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.vetting import check_places
from rules.toml_files import read_toml_text
from tests.rules.scenarios.files import WATER_RIGHTS, script
from tests.rules.test_fuzzing import JUNK, altered, as_toml, damaged, read_or_refused


def read(content):
    variants = read_new_scenario(read_toml_text(content, "scenario").text)
    for scenario in variants:
        check_places(scenario, read_map(SHIPPED["main-street"]))
    return variants[0]


def test_only_a_name_and_two_sides_are_needed():
    scenario = read(b'name = "Bare"\n[[sides]]\nname = "A"\n[[sides]]\nname = "B"')
    assert (scenario.turns, scenario.light, len(scenario.playable)) == (8, "day", 2)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("wins-on-time", "Wins_On_Time"),
        ('light = "dusk"', 'light = " Dusk "'),
        ("turns = 6", 'turns = "6"'),
        ('side = "Company"', 'side = "company"'),
        ('brings = "the deed"', 'brings = "Deed"'),
        ('["Coach gun"]', '"coach gun"'),
        ('enter = "Deputy"', 'enter = ["deputy"]'),
        ("[[events]]", "[[Events]]"),
        ("\n", "\r\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_however_it_is_typed_and_saved(clean, typed, encoding):
    assert read(WATER_RIGHTS.replace(clean, typed).encode(encoding)) == read(WATER_RIGHTS.encode())


def test_several_faults_are_listed_at_once_and_their_echoes_are_not():
    text = 'nmae = "Bare"\nturns = "many"\n[[sides]]\nname = "A"\n[[sides]]\nname = "B"\ndploy = 1'
    with pytest.raises(InvalidInputError) as refusal:
        read(text.encode())
    heading, *faults = str(refusal.value).split("\n• ")
    assert heading == "That scenario has some faults."
    assert {fault.partition(":")[0] for fault in faults} == {"nmae", "side 2 (B), dploy", "turns"}


@pytest.mark.parametrize(
    ("clean", "typed", "where", "advice"),
    [
        ("Competent", "Compitent", "cast 1 (Deputy), class", "Competent"),
        ("Coach gun", "Couch gun", "cast 1 (Deputy), weapons", "Coach gun"),
        ('side = "Company"', 'side = "Compnay"', "cast 1 (Deputy), side", "Company"),
        ('after = "alarm"', 'after = "alram"', "event 2, when.after", "alarm"),
        ('"Bank"', '"Bnak"', "side 2 (Company), deploy", "Bank"),
        ("L4:O6", "L4:O60", "places.counter", "off Main Street"),
        ('"dusk"', '"duks"', "light", "dusk"),
        ("wins-on-time", "win-on-time", "side 2 (Company), win-on-time", "wins-on-time"),
        ("turns = 6", "turns = 600", "turns", "the most is 50"),
        ("turns = 6", "turns = { usual = 6, legends = 9 }", "legends", "legends-acw"),
        ("turns = 6", "turns = { legends-acw = 9 }", "turns", "give a usual value"),
        ("turns = 6", "turns = { usual = 6, battleground = 99 }", "only in battleground", "50"),
        ('"L4:O6"', '{ usual = "L4", battleground = "O60" }', "places.counter", "off Main Street"),
        ("count = 2", "count = 2.5", "cast 1 (Deputy), count", "whole number"),
        ('enter = "Deputy"', 'say = "Dust"', "cast 1 (Deputy)", "no event brings them on"),
        (', to = "west"', "", "event 3, when", "needs a place"),
        ("{ fires", "{ turn = 2, fires", "event 1 (alarm), when", "a second event"),
        ("[[things]]", "[things]", "things", "double brackets"),
        ('"Water Rights"', "“Water Rights”", "line 1", "curly"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_the_nearest_value(clean, typed, where, advice):
    with pytest.raises(InvalidInputError) as refusal:
        read(WATER_RIGHTS.replace(clean, typed).encode())
    assert where in str(refusal.value)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (script(*["when = { turn = 1 }"] * 41), "40 at most"),
        (script(cast='name = "Mob", count = 41'), "the most is 40"),
        (script(top="#" * 17_000), "16 KiB"),
    ],
    ids=["events", "cast", "size"],
)
def test_a_file_past_a_limit_is_refused(text, said):
    with pytest.raises(InvalidInputError, match=said):
        read(text.encode())


def test_a_value_can_differ_by_rulebook_at_any_depth():
    text = script(
        'when = { turn = { Usual = 2, "Legends ACW" = 3 } }, say = "Dust"',
        cast='name = "Kid", count = { usual = 0, battleground = 4 }',
        top="turns = { usual = 5, legends-acw = 9 }",
    ).replace("well =", "usual =")

    def numbers(rulebook):
        scenario = read_scenario(text, rulebook)
        return scenario.turns, scenario.cast[0].count, scenario.events[0].when.turn

    assert numbers("legends-acw") == (9, 0, 3)
    assert numbers("battleground") == (5, 4, 2)
    assert numbers("fire-and-steel") == (5, 0, 2)
    assert read_scenario(text).places["usual"] == "M12"


WORDS = st.sampled_from(["Company", "Deputy", "the deed", "alarm", "counter", "A1", "Z99", "west"])
FILES = [tomllib.loads(text) for text in (WATER_RIGHTS, *SCRIPTS.values())]


@given(st.binary() | damaged(WATER_RIGHTS))
def test_any_bytes(content):
    read_or_refused(lambda: read(content).name)


@settings(max_examples=400)
@given(st.one_of([altered(file, JUNK | WORDS) for file in FILES]))
def test_anything_anywhere(file):
    read_or_refused(lambda: " ".join(["Aims:", *aims(read(as_toml(file).encode()))]))
