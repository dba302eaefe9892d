"""The garbage collector's settings."""

import gc


def tune_collector() -> None:
    """Set the garbage collector for Faro's work. Call it once everything is imported."""
    gc.freeze()  # Or each full collection would walk all of the libraries and tables.
    # One click makes thousands of objects, and few cycles. A large campaign makes enough to set off
    # a full collection, which would stop every thread just when there is most to walk.
    gc.set_threshold(5000, 10, 1000)
