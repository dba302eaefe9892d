"""Everyday words for the referee's corrections, by the key of the correction."""

_UNHURT = ("healed", "unhurt", "unwounded", "no wounds")

CORRECTION_SYNONYMS = {
    "shot-down": ("killed", "dead", "died", "dies", "slain", "casualty"),
    "knocked-out": ("KO", "KO'd", "K.O.", "unconscious", "out cold"),
    "fled": ("flees", "ran away", "run away", "routed"),
    "back-in": ("revived", "alive", "resurrected", "standing", "up"),
    "upright": ("standing", "stand up", "dismounted", "on foot"),
    "prone": ("lying",),
    "loaded": ("reloaded", "unjammed"),
    "wounds-0": _UNHURT,
    "unhurt": _UNHURT,
}
