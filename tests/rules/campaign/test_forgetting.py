import re

from rules.campaign.annals import Grave, Ruling
from rules.campaign.archive import Archive
from rules.campaign.forgetting import forget
from rules.campaign.founding import hand_over
from rules.campaign.roster import Person
from rules.campaign.standings import close_season
from rules.campaign.taking_back import take_back
from tests.rules.campaign.territory import DAY, DEAD, floored, names, shot, two_posses

THEIRS = r"\b(Ike|Bo|Cy|Posse 2|Player 2)\b"


def feud():
    """The second player is everywhere: referee, champion, killer, victim and front page."""
    land = two_posses()
    them, their_posse = land.rosters[1].owner, land.rosters[1].key
    land.campaign.referees = [them]
    land.fight(shot("Tom", "Ike"), shot("Bo", "Doc"), rolls=[DEAD, DEAD], winner=2)
    land.fight(floored("Doc", "Cy"), winner=2)
    land.annals.append(close_season(land.campaign, DAY))
    land.fight(floored("Ike", "Ada"))
    land.annals += [
        Ruling(day=DAY, by=them, change="switched prices off", reason="Ike said so"),
        Ruling(day=DAY, by=None, change="corrected Cy", posse=their_posse),
        Ruling(day=DAY, by=None, change="named a referee:", about=them),
    ]
    return land


def written(campaign, annals):
    text = Archive(campaign=campaign, annals=annals).model_dump_json()
    return Archive.read(text.encode()).model_dump_json()


def test_no_name_of_a_forgotten_player_or_their_posse_or_figures_is_left():
    land = feud()
    assert len(set(re.findall(THEIRS, written(land.campaign, land.annals)))) == 5
    assert re.findall(THEIRS, written(*forget(land.campaign, land.annals, 2))) == []


def test_everybody_else_keeps_their_money_their_fights_and_their_dead():
    land = feud()
    campaign, annals = forget(land.campaign, land.annals, 2)
    (roster,), before = campaign.rosters, land.rosters[0]
    assert (roster.cash, roster.figures) == (before.cash, before.figures)
    assert names(roster.members[0].victims) == ["a stranger"]
    assert [annal.kind for annal in annals].count("fight") == 3
    assert [annal.member.name for annal in annals if isinstance(annal, Grave)] == ["Tom"]


def test_taking_back_a_fight_does_not_bring_the_forgotten_back():
    land = feud()
    campaign, annals = forget(land.campaign, land.annals, 2)
    take_back(campaign)
    assert re.findall(THEIRS, written(campaign, annals)) == []


def test_a_posse_that_was_handed_on_stays_without_its_old_owners_name():
    land = feud()
    hand_over(land.campaign, land.rosters[1], Person(id=9, name="Heir"))
    campaign, annals = forget(land.campaign, land.annals, 2)
    assert names(campaign.rosters) == ["Posse 1", "Posse 2"]
    assert "Player 2" not in written(campaign, annals)


def test_a_player_forgotten_in_mid_fight_is_not_named_in_its_aftermath():
    land = two_posses()
    lobby = land.lobby()
    land.campaign, _ = forget(land.campaign, [], 2)
    report = land.fight(shot("Ike", "Doc"), floored("Ada", "Bo"), lobby=lobby)
    assert report.accounts[0].pay == 40
    assert re.findall(THEIRS, written(land.campaign, land.annals)) == []
