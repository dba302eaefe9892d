import json
from urllib.parse import urlsplit

import aiohttp

from bot.shell.demo import demo_page
from bot.shell.preview import MENDS


async def test_the_demo_serves_an_open_lobby_with_two_seats_on_loopback():
    async with demo_page() as page:
        assert urlsplit(page.url).hostname == "127.0.0.1"
        async with aiohttp.ClientSession() as session, session.get(page.url) as response:
            assert response.status == 200
            for path, (_, mended) in MENDS.items():
                assert mended in await (await session.get(response.url.with_path(path))).text()
        shown = json.dumps(await page.snapshot())
    assert all(word in shown for word in ("Marshal", "Outlaw", "Sharp", "Main Street", "Start"))
    assert "Play the tutorial" in shown
