"""Odd orders of doing things, and odd values, that once went wrong."""

from tests.e2e.campaigning import confirm
from tests.e2e.driver import text_of


async def test_an_old_line_up_button_says_that_the_posse_is_empty(town):
    await town.slash(town.ann, "posse import", file=("Aces.csv", b"name\nAda"))
    sheet = (await town.slash(town.ann, "posse show")).response
    await confirm(town, town.ann, "posse dismiss", "Dismiss", figure="Ada")
    assert "has nobody in it" in text_of(await town.press(town.ann, "Line-up", sheet))
