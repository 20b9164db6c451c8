"""Attribute kinds: each knows its distinct cells and how similar they are to a preference."""

from engine.catalog.kinds.category import Category, Flag
from engine.catalog.kinds.kind import Kind
from engine.catalog.kinds.number import Number
from engine.catalog.kinds.ordered import Cyclic, Ordinal
from engine.catalog.kinds.tags import Tags

__all__ = ["Category", "Cyclic", "Flag", "Kind", "Number", "Ordinal", "Tags"]
