"""What a request to Discord costs: the trip, the upload, and its place in the rate limits."""

import asyncio
import re
import time
from collections import defaultdict
from dataclasses import dataclass

_IN_A_CHANNEL = re.compile(r"/channels/(\d+)/messages")


@dataclass
class Bucket:
    """Allows so many requests in each window, which opens with the first of them."""

    limit: int
    seconds: float
    used: int = 0
    resets: float = 0

    def take(self):
        if (now := time.perf_counter()) >= self.resets:
            self.used, self.resets = 0, now + self.seconds
        self.used += 1
        return self.used <= self.limit

    @property
    def wait(self):
        return max(self.resets - time.perf_counter(), 0.001)

    def headers(self, name):
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - self.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + self.wait:.3f}",
            "X-RateLimit-Reset-After": f"{self.wait:.3f}",
        }


class Network:
    """Stands between the bot and a stand-in. A request takes effect at the end of its trip.

    Each channel allows five sends, five edits and five deletions in five seconds, and the bot
    fifty requests in one. Answers to interactions count toward neither.
    """

    def __init__(self, discord, trip=0.25, with_a_file=0.6):
        self.discord = discord
        self.trip, self.with_a_file = trip, with_a_file
        self.calls = []
        """The method and path of each request, and whether it carried a file."""
        self.turned_away = 0
        self._global = Bucket(50, 1)
        self._buckets = defaultdict(lambda: Bucket(5, 5))
        discord.meddle = self.carry

    async def carry(self, call):
        self.calls.append((call.method, call.path, bool(call.files)))
        place = _IN_A_CHANNEL.match(call.path)
        bucket = self._buckets[call.method, place[1]] if place else None
        counted = () if call.is_an_answer else filter(None, (self._global, bucket))
        empty = next((each for each in counted if not each.take()), None)
        await asyncio.sleep(self.with_a_file if call.files else self.trip)
        call.arrived = time.perf_counter()
        answer = self._too_many(empty) if empty else self.discord.serve(call)
        if bucket:
            answer.headers.update(bucket.headers(call.method))
        return answer

    def _too_many(self, bucket):
        self.turned_away += 1
        body = {
            "message": "Slow down",
            "retry_after": bucket.wait,
            "global": bucket is self._global,
        }
        return self.discord.reply(body, 429)
