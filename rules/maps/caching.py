"""One cache for all that is worked out from maps, which is bounded by its size in bytes."""

import sys
import threading
import weakref
from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass
from typing import ParamSpec, TypeVar

from cachetools import FIFOCache, cached

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 64 * 2**20
_AN_ENTRY, _A_NUMBER = 400, 32
"""The bytes of a key with the cache's own records of it, and of an int or a float."""


def size_of(value: object) -> int:
    """About how many bytes a value holds. A dict or a set is taken to hold numbers."""
    own = sys.getsizeof(value)
    if isinstance(value, dict | frozenset):
        return own + _A_NUMBER * len(value)
    if isinstance(value, list | tuple):
        sample = value[:: len(value) // 16 + 1]
        return own + sum(map(size_of, sample)) * len(value) // max(len(sample), 1)
    if is_dataclass(value):
        return own + sum(size_of(getattr(value, field.name)) for field in fields(value))
    return max(own, getattr(value, "nbytes", 0))


MEASUREMENTS = FIFOCache[Hashable, object](MOST_BYTES, lambda kept: size_of(kept) + _AN_ENTRY)
_LOCK = threading.Lock()


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a function of a field, or a method of a part of one. Results are shared by all.

    The cache does not keep that first argument alive, so no result may refer to it.
    """

    def key(owner: object, *args: Hashable, **kwargs: Hashable) -> Hashable:
        return function, weakref.ref(owner), args, *kwargs.items()

    return cached(MEASUREMENTS, key, _LOCK)(function)
