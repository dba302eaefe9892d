"""How fast plans are listed and weighed, and whether they hold what a good player wants."""

import statistics
import time

from bot.shell.collector import tune_collector
from rules.content.ready_made import READY_MADE
from rules.engine.actions import Follow
from rules.engine.lobby import Lobby
from rules.maps.reading import SHIPPED, _read_map
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from tests.bench.taps import BOOKS
from tests.bench.timing import say, verdict


def is_listed(action, view):
    """Whether a plan's steps are those of a button or of a menu's entry."""
    offers = (offer for offer in view.offers.listed if not offer.option.form)
    plans = [offer.assign(offer.option.answer()).plan for offer in offers]
    wanted = action.assignment.plan
    return not wanted.steps or any(plan.steps == wanted.steps for plan in plans)


def planning(books=BOOKS):
    """Every map starts cold, so working out sight lines is counted. Times are of the processor."""
    tune_collector()
    for book in books:
        _read_map.cache_clear()
        listing, deciding, listed = watch_deadeye(book)
        for what, times, target in (("listing", listing, 50), ("deadeye", deciding, 250)):
            middle, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
            say(
                f"{book}, {what}: median {middle:.0f} ms, 99th percentile {slow:.0f} ms "
                f"of {len(times)}; target {target} ms {verdict(slow < target)}"
            )
        share = statistics.mean(listed)
        say(f"{book}: {share:.0%} of deadeye's plans are listed; 80% {verdict(share >= 0.8)}")


def watch_deadeye(book):
    listing, deciding, listed = [], [], []

    def timed(times, work):
        started = time.process_time()
        result = work()
        times.append((time.process_time() - started) * 1000)
        return result

    def deadeye(view, dice):
        offers = timed(listing, lambda: view.offers)
        action = timed(deciding, lambda: OPPONENTS["deadeye"](view, dice))
        if offers is None:
            listing.pop()
        elif isinstance(action, Follow):
            listed.append(is_listed(action, view))
        return action

    for number, text in enumerate(SHIPPED.values()):
        lobby = Lobby(rulebook=book, map=text)
        for place in (number, number + 1):
            lobby.seat(list(READY_MADE.values())[place % len(READY_MADE)])
        list(play_out(RULEBOOKS[book], lobby, [deadeye] * 2, bytes([number]) * 32))
    return listing, deciding, listed
