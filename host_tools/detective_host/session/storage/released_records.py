"""The records of release 1.1.0. Their files are read where they are, and never changed."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from detective_host.session.storage.records import Record
from detective_host.session.storage.store import Store

_NAME = re.compile(r"(.*/)?records(?:-([0-9]+))?\.json")
_STRING = r'"(?:[^"\\]|\\.)*"'
_ROW = re.compile(rf'\{{(?:[^{{}}"]|{_STRING})*\}}')


def by_folder(store: Store) -> list[list[Record]]:
    """Each folder's, oldest first. A full file was moved to `records-1.json`, and so on."""
    found: dict[str, list[Record]] = defaultdict(list)
    names = filter(None, map(_NAME.fullmatch, store.backend.names()))
    for match in sorted(names, key=lambda m: (m[1] or "", float(m[2] or "inf"))):
        found[match[1]] += store.load(match[0], partial(_whole_rows, store, match[0])) or []
    return list(found.values())


def _whole_rows(store: Store, name: str, data: bytes) -> list[Record]:
    where, records = store.backend.describe(name), []
    for number, row in enumerate(_rows(store, where, data), 1):
        try:
            records.append(Record.from_json(row))
        except ValueError as error:
            store.notify(f"Row {number} of {where} is left out until it is mended: {error}.")
    return records


def _rows(store: Store, where: str, data: bytes) -> Iterator[object]:
    try:
        document = json.loads(data)
    except ValueError as error:
        store.notify(f"{where} is damaged ({error}). Only its whole rows are counted.")
        for row in _ROW.finditer(data.decode(errors="replace")):
            try:
                yield json.loads(row[0])
            except ValueError:
                yield None
        return
    if document["format"] != 1:
        raise ValueError("its format is not 1")
    yield from document["games"]
