"""Two extremes that the same $200 can buy."""

from rules.figures import Figure, Posse

MOB = Posse(
    name="Mob",
    figures=[
        Figure(name="Boss", grade="competent", roles=["leader"], weapons=["henry"]),
        *(Figure(name=f"Hand {n}", grade="greenhorn", weapons=["winchester"]) for n in range(5)),
        Figure(name="Kid", grade="greenhorn", weapons=["henry"]),
    ],
)
HEROES = Posse(
    name="Heroes",
    figures=[
        Figure(name="Star", grade="renowned", roles=["leader", "a-list"], weapons=["schofield"]),
        Figure(name="Pard", grade="expert", roles=["b-list"], weapons=["colt-frontier-six"]),
        Figure(name="Slim", grade="practised", weapons=["spencer"]),
    ],
)
