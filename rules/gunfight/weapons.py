"""What the 2d6 gunfight knows of a weapon."""

from typing import Literal

from rules.content.catalogue import WeaponRow


class GunfightRow(WeaponRow):
    key = "gunfight"

    ranges: str = ""
    """Its line in the range tables, if it can be fired or thrown."""
    barrel: Literal["short", "long"] | None = None
    fans: bool = False

    @property
    def can_fan(self) -> bool:
        return self.fans and self.tuning.shots != 1
