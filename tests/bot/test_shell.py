import json
import sys

import pytest
from typer.testing import CliRunner

from bot.shell.cli import app
from bot.shell.series import read_series
from rules.opponents import matches
from tests.rules.maps.exports import two_rooms
from tests.rules.random_fights import fight_at_random


def faro(command, *arguments):
    return CliRunner().invoke(app, [*command.split(), *arguments])


def test_odds_as_json_give_the_rulebooks_example_at_full_precision():
    result = faro("odds battleground shot weapon=colt-peacemaker range=7 cover=light aimed --json")
    in_36ths = {
        "jam": 1,
        "empty": 4,
        "miss": 8,
        "duck-back": 4,
        "wound": 16,
        "grievous": 1,
        "mortal": 2,
    }
    outcomes = {name: count / 36 for name, count in in_36ths.items()}
    assert json.loads(result.stdout) == {"modifier": 1, "outcomes": outcomes}


def test_odds_print_a_bar_chart():
    lines = faro("odds battleground brawl attack=1 block=0").stdout.splitlines()
    assert [line.split()[:3] for line in lines] == [["0", "blows", "66.7%"], ["1", "blow", "33.3%"]]
    assert lines[0].count("█") > lines[1].count("█") > 0


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("odds batleground shot", "Did you mean battleground"),
        ("odds battleground stare", "shot, brawl"),
        ("odds battleground shot weapon=henry range=5 luck=3", "luck=3"),
        ("odds battleground shot weapon=henry range=31", "reaches 30"),
        ("simulate battleground --players random", "two players"),
        ("simulate battleground --players random,wizard", "wizard"),
        ("simulate battleground --players tenderfoot,deadeye --map own-table", "needs figures"),
        ("simulate battleground --players sharp,random --map own-table", "needs figures on a map"),
        ("simulate battleground --map canyon --scenario bank-job", "needs the vault"),
        ("simulate battleground --map missing.toml", "Check the path"),
        ("verify missing.json", "Check the path"),
        ("verify .", "Check the path"),
    ],
)
def test_bad_input_gets_advice_and_no_traceback(command, advice):
    result = faro(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def test_verify_passes_a_true_record_and_fails_a_changed_one(tmp_path):
    outcomes = list(fight_at_random(1, "cards"))
    record = outcomes[-1].fight.record(draw for outcome in outcomes for draw in outcome.draws)
    file = tmp_path / "record.json"
    file.write_text(record.model_dump_json(), "utf-8")
    passed = faro("verify", str(file))
    assert (passed.exit_code, record.commitment in passed.stdout) == (0, True)

    file.write_text(record.model_dump_json().replace('"cause":"start"', '"cause":"later"'), "utf-8")
    failed = faro("verify", str(file))
    assert (failed.exit_code, "Draw 0" in failed.stdout) == (1, True)


def test_simulate_checks_a_map_file_as_an_upload_is_checked(tmp_path):
    (tmp_path / "deep.toml").write_text("a." * 50 + "a = 1")
    result = faro("simulate battleground --map deep.toml")
    assert (result.exit_code, "nests too deeply" in result.stderr) == (2, True)


def test_simulate_fights_on_a_virtual_tabletops_export(tmp_path):
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    tally = json.loads(faro("simulate battleground --map rooms.dd2vtt --games 1 --json").stdout)
    assert (tally["games"], tally["unfinished"]) == (1, 0)


def test_simulate_accounts_for_every_game_and_repeats_itself():
    command = "simulate battleground --games 4 --seed 7 --players random,random --json"
    tally = json.loads(faro(command).stdout)
    assert set(tally) == {"games", "wins", "wins_by_side", "draws", "unfinished", "median_turns"}
    assert sum(tally["wins"]) + tally["draws"] == sum(tally["wins_by_side"]) + tally["draws"] == 4
    same = read_series("battleground", "random,random", 7, None, "shootout")
    again = matches.tally(matches.play_bout(same, number) for number in range(4))
    assert again.model_dump(mode="json") == tally


def test_the_demo_on_a_hosts_install_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "bot.shell.demo", raising=False)
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = faro("demo")
    assert result.exit_code == 1
    assert f'"{sys.executable}" -m pip install -c constraints.txt ".[demo]"' in result.stderr


def test_run_without_a_token_gives_the_steps(tmp_path):
    (tmp_path / ".env").write_text("FARO_TOKEN=\n")
    result = faro("run")
    assert result.exit_code == 1
    assert "FARO_TOKEN=paste-the-token-here" in result.stderr
    assert not (tmp_path / "faro.db").exists()
