"""However often a click arrives, it moves the game on once."""

import sqlite3
from contextlib import closing

from tests.wire.table import Table
from tests.wire.waiting import until


def count_answers(discord, click):
    """A list that grows with each answer to a click, even one that Discord refuses."""
    answers = []

    async def count(call):
        if call.path.startswith(f"/interactions/{click.record.id}/"):
            answers.append(call)
        return discord.serve(call)

    discord.meddle = count
    return answers


async def test_fifty_clicks_at_once_move_the_game_on_once(witness, table):
    press = await table.reach_a_button()
    before, answered = witness.game(table).fight.question, witness.answers()
    clicks = [press() for _ in range(50)]
    await until(
        lambda: sum("has passed" in table.reply_to(click) for click in clicks) >= 49,
        "all but one to be turned away",
    )
    await until(lambda: all(click.acknowledged for click in clicks), "every acknowledgement")
    assert witness.times_logged(clicks) == 1
    assert [question for *_, question in (witness.answers() - answered).elements()] == [before]
    assert witness.game(table).fight.question > before
    await table.finish()
    await witness.check_the_end([table])


async def test_an_event_that_is_repeated_or_replayed_moves_the_game_on_once(
    discord, witness, table
):
    press = await table.reach_a_button()
    before, answered = witness.game(table).fight.question, witness.answers()
    click = press()
    answers = count_answers(discord, click)
    discord.deliver(click)
    await until(lambda: answers, "the click to be answered")
    await witness.all_delivered()
    discord.gateway.reconnect(replaying=2)
    await until(lambda: len(answers) > 1, "the replayed click to be answered")

    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)
    assert witness.times_logged([click]) == 1
    assert [question for *_, question in (witness.answers() - answered).elements()] == [before]
    assert witness.game(table).fight.question > before
    await table.finish()
    await witness.check_the_end([table])


async def test_a_replayed_command_founds_no_second_posse(discord, witness):
    table = Table(discord)
    await table.found_posses()
    *_, command = discord.clicks.values()
    campaigns = witness.host.sql("SELECT state FROM campaigns")
    answers = count_answers(discord, command)
    discord.gateway.reconnect(replaying=1)
    await until(lambda: answers, "the copy to be answered")
    assert await witness.host.bot.stop() == 0
    assert witness.host.sql("SELECT state FROM campaigns") == campaigns


async def test_a_click_that_is_held_up_is_acknowledged_first_and_done_afterwards(
    host, witness, table
):
    press = await table.reach_a_button()
    await witness.all_delivered()
    with closing(sqlite3.connect(host.database)) as hog:
        hog.execute("BEGIN IMMEDIATE")
        click = press()
        await until(click.answered.is_set, "the acknowledgement")
        assert (click.record.deferred, witness.times_logged([click])) == (True, 0)
    await until(lambda: witness.times_logged([click]), "the commit")
