"""Reading and following the plans that a fight offers."""

from rules.engine.actions import Follow


def labels(fight, menu=""):
    return [o.option.label for o in fight.view().offers.listed if o.option.menu.startswith(menu)]


def buttons(fight):
    return [offer.option.label for offer in fight.view().offers.listed if not offer.option.menu]


def follow(fight, label, *rolls, **values):
    offer = next(o for o in fight.view().offers.listed if o.option.label.startswith(label))
    assignment = offer.assign(offer.option.answer(values))
    fight.dice.load(*rolls)
    fight.play(
        Follow(seat=fight.question.seat, question=fight.fight.question, assignment=assignment)
    )


def stand(fight, name):
    return fight.position.ground.stands[fight[name].id]
