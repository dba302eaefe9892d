"""The county's content, read from its files, with its sums of money as overridable numbers."""

from importlib import resources

from rules.content.county.schema import Card, Gang, HoldingKind, JobKind
from rules.tables import Entry, Mark, RuleTables, read_toml

_HERE = "rules.content.county"

HOLDINGS = {k: HoldingKind(**kind) for k, kind in read_toml(_HERE, "holdings.toml").items()}
JOBS = {key: JobKind(**kind) for key, kind in read_toml(_HERE, "jobs.toml").items()}
CARDS = {key: Card(**card) for key, card in read_toml(_HERE, "cards.toml").items()}
GANGS = {key: Gang(**gang) for key, gang in read_toml(_HERE, "gangs.toml").items()}
WORDS = read_toml(_HERE, "words.toml")
RARE_GUN = "evans"
RARE_GUN_TEXT = resources.files(_HERE).joinpath("rare_gun.toml").read_text(encoding="utf-8")
SCRIPTS = {
    file.name.removesuffix(".toml"): file.read_text(encoding="utf-8")
    for file in resources.files(_HERE).joinpath("scenarios").iterdir()
    if file.name.endswith(".toml")
}
"""The text of each scenario that only jobs are played with."""


def card_number(card: str, choice: int) -> str:
    """The path in the tables of the dollars that one effect of a card pays or costs."""
    return f"county-cards.{card}{'-second' * choice}"


def _load() -> RuleTables:
    topics = RuleTables.load(_HERE).topics
    pay = {key: (f"dollars for {job.name}", job.pay) for key, job in JOBS.items() if job.pay}
    sums = {
        card_number(key, choice).partition(".")[2]: (
            ": ".join(filter(None, (card.title, effect.label)))
            + (", dollars gained" if effect.dollars > 0 else ", dollars paid"),
            abs(effect.dollars),
        )
        for key, card in CARDS.items()
        for choice, effect in enumerate(card.effects)
        if effect.dollars
    }
    for heading, more in {"county-pay": pay, "county-cards": sums}.items():
        numbers = {k: Entry(mark=Mark.HOUSE, name=n, value=v) for k, (n, v) in more.items()}
        topics[heading] = topics[heading].model_copy(update={"numbers": numbers})
    return RuleTables(topics)


TABLES = _load()
