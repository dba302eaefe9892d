"""The posses that Faro lends to anyone who has none."""

from rules.figures import Posse
from rules.tables import read_toml

READY_MADE = {
    key: Posse.model_validate(posse)
    for key, posse in read_toml("rules.content", "ready_made.toml").items()
}
