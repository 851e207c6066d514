"""Decodes a part of a record or a config into the type that declares its form.

msgspec builds the value. What is here lets people spell it their own way first, as "Runoff" or
"5", and says what is wrong in their words. Every function raises `BadInput`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from kiosk.errors import BadInput, quoted, unknown

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,9})(\.0+)?\s*")
_declared: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class EntryWords(NamedTuple):
    """What an error calls the parts of a mapping. `{}` stands for the key."""

    key: str
    value: str
    twice: str


@dataclass(frozen=True)
class Decoder:
    table: str = "an object, in { }"  # what the file's own syntax calls a set of keys
    entries: Mapping[str, EntryWords] = field(default_factory=dict)  # by the mapping's key
    own_types: Mapping[type, Callable[[object], object]] = field(default_factory=dict)

    def read(self, form: type[T], written: object, key: str = "") -> T:
        """Decodes a value, which stood under `key`. A key that the form lacks is refused."""
        what = repr(key) if key else "this"
        return msgspec.convert(self._tidy(_declared(form), written, what), form)

    def read_line(self, form: type[T], line: Mapping[str, object]) -> T:
        """Decodes a record's line, whose other keys are notes."""
        keys = _fields(_declared(form))
        return self.read(form, {key: value for key, value in line.items() if key in keys})

    def known_keys(
        self, written: object, known: Iterable[str], what: str = "this"
    ) -> dict[str, Any]:
        """Returns a table with its keys in lower case, all of them known."""
        table: dict[str, Any] = {}
        for spelt, value in self._pairs(written, what):
            if (key := one_of("key", spelt, known)) in table:
                # TOML keeps no order between [[seat]] and [[Seat]], so they can't be merged.
                raise BadInput(f"{key!r} is spelt in two ways; write it in lower case throughout")
            table[key] = value
        return table

    def _tidy(self, form: inspect.Type, written: object, what: str) -> object:
        """Returns the value as msgspec wants it spelt."""
        match form:
            case inspect.UnionType(types=(present, _)):  # the other is None
                return None if written is None else self._tidy(present, written, what)
            case inspect.StructType() | inspect.DataclassType():
                return self._tidy_fields(_fields(form), written, what)
            case inspect.DictType():
                return self._tidy_entries(form, written, what)
            case inspect.VarTupleType(item_type=item):
                if not isinstance(written, list | tuple):
                    raise BadInput(f"{what} must be a list, in [ ], not {quoted(written)}")
                return [self._tidy(item, one, f"each of {what}") for one in written]
            case inspect.CustomType(cls=kind):
                return self.own_types[kind](written)
        return _tidy_single(form, written, what)

    def _tidy_fields(
        self, fields: Mapping[str, inspect.Field], written: object, what: str
    ) -> object:
        table = self.known_keys(written, fields, what)
        for key, one in fields.items():
            if one.required or key in table:
                table[key] = self._tidy(one.type, required(table, key), repr(key))
        return table

    def _tidy_entries(self, form: inspect.DictType, written: object, what: str) -> object:
        words, entries = self.entries[what.strip("'")], {}
        for spelt, value in self._pairs(written, what):
            if (key := self._tidy(form.key_type, spelt, words.key)) in entries:
                raise BadInput(words.twice.format(key))
            entries[key] = self._tidy(form.value_type, value, words.value.format(key))
        return entries

    def _pairs(self, written: object, what: str) -> Iterable[tuple[str, object]]:
        if not isinstance(written, dict):
            raise BadInput(f"{what} must be {self.table}, not {quoted(written)}")
        return written.items()


def required(fields: Mapping[str, Any], key: str) -> Any:
    if key not in fields:
        raise BadInput(f"{key!r} is missing")
    return fields[key]


def one_of(what: str, written: object, words: Iterable[str]) -> str:
    word = written.strip().lower() if isinstance(written, str) else None
    if word is None or word not in words:
        raise BadInput(unknown(what, written, words))
    return word


def _fields(form: inspect.Type) -> dict[str, inspect.Field]:
    assert isinstance(form, inspect.StructType | inspect.DataclassType)
    return {one.encode_name: one for one in form.fields}


def _tidy_single(form: inspect.Type, written: object, what: str) -> object:
    match form:
        case inspect.IntType(ge=least, le=most):
            if not (digits := _WHOLE_NUMBER.fullmatch(str(written))):
                raise BadInput(f"{what} must be a whole number, not {quoted(written)}")
            written = int(digits[1])
            if least is not None and most is not None and not least <= written <= most:
                raise BadInput(f"{what} must be {least} to {most}, not {written}")
        case inspect.BoolType():
            if (word := str(written).strip().lower()) not in ("true", "false"):
                raise BadInput(f"{what} must be true or false, not {quoted(written)}")
            return word == "true"
        case inspect.EnumType(cls=kind):
            return one_of(f"value for {what}", written, [member.value for member in kind])
        case inspect.StrType() if not isinstance(written, str):
            raise BadInput(f"{what} must be a name in quotes, not {quoted(written)}")
    return written


JSON = Decoder()
TOML = Decoder(table="a table of `key = value` lines")
