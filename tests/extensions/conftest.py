from tests.e2e.conftest import _seeded_and_free_of_errors, town

__all__ = ["_seeded_and_free_of_errors", "town"]
