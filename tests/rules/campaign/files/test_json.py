import json
from typing import Literal

import pytest

from rules.campaign.files import json_file, write_json
from rules.campaign.roster import Member, Mention
from rules.documents import renamed
from rules.figures import Figure
from tests.rules.campaign.files.samples import GANG, member, read, refusal


def posse_of(*members, **changes):
    return json.dumps({"kind": "faro-posse", "format": 1, "members": members, **changes})


def veteran(key, deposit, posse):
    return member(
        "=Doc “Lucky” O’Shea",
        "renowned",
        roles=["leader", "musician"],
        weapons=["bow", "bow"],
        traits=["woodsman"],
        skills=["two-gun", "sawbones"],
        notes="Born in Cork.\nOwes $40.",
        injuries=["scarred"],
        **dict.fromkeys(["accuracy", "alertness", "response", "brawn", "agility", "dynamite"], 2),
        **dict.fromkeys(["points", "bounty", "fights"], 9),
        **dict.fromkeys(["horse", "laid_up", "at_home"], True),
        victims=[Mention(name="Pike; the Elder", posse=posse)] * 2,
        felled_by=[Mention(name="None", posse=posse)],
        advances=["expert", "renowned"],
        key=key,
        deposit=deposit,
    )


def test_the_whole_history_comes_back_without_keys_or_deposits():
    before = veteran(key=7, deposit=60, posse=3)
    local = {"skills_offered", "held_by"}  # These mean nothing outside their campaign.
    assert before.model_fields_set == set(Member.model_fields) - local
    assert before.figure.model_fields_set == set(Figure.model_fields) - {
        "band",
        "wanted",
    }  # A fight's.
    posse = read(write_json("Shea's_Own", [before]), "other.json")
    assert (posse.name, posse.warnings) == ("Shea's_Own", [])
    assert posse.members == [veteran(key=0, deposit=0, posse=0)]
    assert posse.entries[0].key == 7


def test_the_format_is_versioned_and_uses_ids():
    assert json.loads(write_json("Gang", GANG[1:])) == {
        "kind": "faro-posse",
        "format": 1,
        "name": "Gang",
        "members": [
            {
                "name": "Pike, the Elder",
                "class": "practised",
                "weapons": ["sabre"],
                **{key: [] for key in ("role", "traits", "skills", "injuries")},
                **{key: [] for key in ("victims", "felled-by", "advances")},
                **dict.fromkeys(["accuracy", "alertness", "response", "brawn", "agility"], 0),
                **dict.fromkeys(["dynamite", "points", "bounty", "fights"], 0),
                **dict.fromkeys(["horse", "laid-up", "at-home"], False),
                "notes": "",
                "id": 0,
            }
        ],
    }


def test_a_file_in_an_earlier_format_goes_through_the_upgraders(monkeypatch):
    class Later(json_file.PosseDocument):
        upgraders = (lambda old: renamed(old, riders="members"),)
        format: Literal[2] = 2

    monkeypatch.setattr(json_file, "PosseDocument", Later)
    posse = read('{"kind": "faro-posse", "format": 1, "riders": [{"name": "Lou"}]}')
    assert (posse.members, posse.warnings) == ([member()], [])
    assert "format 3, from a newer Faro. This one reads format 2" in refusal(posse_of(format=3))


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"]
)
def test_any_encoding_is_read(encoding):
    assert read(write_json("Gang", GANG).encode(encoding)).members == GANG


def test_a_file_written_by_hand_is_read_as_a_sheet_would_be():
    posse = read(posse_of({"Name": "Lou", "weapon": "saber", "brawn": 1.0, "role": None, "key": 4}))
    assert (posse.name, posse.members) == ("gang", [member(weapons=["sabre"], brawn=1)])
    assert "“key”" in posse.warnings[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (posse_of(format=2, members="reshaped"), "from a newer Faro"),
        (posse_of(format=None), 'Add "format": 1'),
        (posse_of(format="new"), 'Add "format": 1'),
        (posse_of(format="9" * 1_040_000), 'Add "format": 1'),
        (posse_of({"name": "Lou", "at-home": "y" * 401}), "far too long"),
        ("// ours\n" + posse_of(), "goes wrong at line 1"),
        (posse_of(kind="faro-campaign", format=9), "/campaign import"),
        ('[{"name": "Lou"}]', "not a posse of Faro's"),
        ('{"kind": "faro-posse",\n"format" 1}', "line 2"),
        ('{"kind": "faro-posse", "kind": 1}', "“kind” twice"),
        ("[" * 500_000, "nests too deeply"),
        (posse_of(), "no figures"),
        (posse_of("Lou"), "must be a list of figures"),
        (posse_of({}), "Figure 1, column name: A name cannot be blank"),
        (posse_of({"name": "Lou"}, {"name": "LOU"}), "too like “Lou” in figure 1"),
        (posse_of({"name": "Lou", "brawn": 3}), "Figure 1, column brawn: “3” is not"),
        (posse_of({"name": ["Lou"]}), "must be a word or a number"),
        (posse_of({"name": "Lo\ud800u"}), "“Lo\ufffdu” has a character that cannot be shown"),
        (posse_of({"name": "Lou", "advances": ["expert"] * 6}), "advances: This list holds 5"),
        (posse_of({"name": "Lou", "victims": ["Nan"] * 1001}), "victims: This list holds 1000"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_faulty_file_is_refused(text, said):
    assert said in refusal(text)
