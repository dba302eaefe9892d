from tests.e2e.conftest import _seeded_and_free_of_errors

__all__ = ["_seeded_and_free_of_errors"]
