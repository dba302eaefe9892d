import pytest

from rules.campaign.founding import set_retired
from rules.campaign.roster import Score
from rules.campaign.standings import close_season, standings
from rules.errors import IllegalActionError
from tests.rules.campaign.territory import DAY, Territory, floored, two_posses


def scored(*scores):
    """Equal posses with those wins, draws and losses."""
    land = Territory(*["Doc Ada Tom"] * len(scores))
    for roster, (won, drawn, lost) in zip(land.rosters, scores, strict=True):
        roster.score = Score(won=won, drawn=drawn, lost=lost)
    return land


def table(land):
    return [(row.rank, row.roster.name) for row in standings(land.campaign)]


@pytest.mark.parametrize(
    ("worse", "better"),
    [((6, 0, 4), (2, 0, 1)), ((2, 0, 3), (0, 2, 0)), ((0, 9, 0), (3, 0, 2))],
)
def test_posses_rank_by_their_share_of_fights_won_with_a_draw_as_half(worse, better):
    assert table(scored(worse, better)) == [(1, "Posse 2"), (2, "Posse 1")]


def test_it_takes_two_fights_to_be_ranked():
    assert table(scored((1, 0, 0), (0, 0, 2))) == [(1, "Posse 2"), (None, "Posse 1")]


def test_infamy_is_tombstone_points_plus_five_a_figure_and_breaks_a_tie():
    land = two_posses()
    land.fight(floored("Doc", "Ike"), floored("Ada", "Ike"), winner=1)
    land.fight(winner=2)
    rows = [(row.roster.name, row.infamy) for row in standings(land.campaign)]
    assert rows == [("Posse 2", 3 + 2 + 3 * 5), ("Posse 1", 3 + 3 * 5)]


def test_a_retired_posse_leaves_the_standings():
    land = scored((2, 0, 0), (0, 0, 2))
    set_retired(land.campaign, land.rosters[0], True)
    assert table(land) == [(1, "Posse 2")]


def test_closing_a_season_names_a_champion_and_clears_only_the_scores():
    land = scored((1, 0, 2), (2, 0, 1))
    season = close_season(land.campaign, DAY)
    assert (season.season, season.champion.name, season.won, season.fights) == (1, "Posse 2", 2, 3)
    assert land.campaign.season == 2
    assert [(r.score, r.cash, len(r.members)) for r in land.rosters] == [(Score(), 128, 3)] * 2


def test_a_season_cannot_close_before_anybody_is_ranked():
    with pytest.raises(IllegalActionError, match="No posse is ranked"):
        close_season(scored((1, 0, 0), (0, 0, 1)).campaign, DAY)
