"""Scenario files for tests."""

from pathlib import Path

WATER_RIGHTS = (Path(__file__).parent / "water-rights.toml").read_text(encoding="utf-8")


def script(*events, cast="", things="", reds="", blues="", top=""):
    """Reds against Blues, with each part as the inside of an inline table."""

    def tables(*insides):
        return "[" + ", ".join(f"{{ {inside} }}" for inside in insides if inside) + "]"

    sides = tables(f'name = "Reds"{reds and ", "}{reds}', f'name = "Blues"{blues and ", "}{blues}')
    return f"""name = "Trial"
{top}
places = {{ well = "M12", yard = "K10:L11" }}
sides = {sides}
cast = {tables(cast)}
things = {tables(things)}
events = {tables(*events)}
"""
