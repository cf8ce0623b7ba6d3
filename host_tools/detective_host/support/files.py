"""Reading text and JSON files within size limits, and writing files atomically."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from detective_host.support.errors import UserError

JSON_DEPTH_LIMIT = 16

_LONGEST_WRITE_S = 600
_LONGEST_DRAFT_NAME = 50  # Keeps the temporary file's name within the system's limit.


def reason(error: OSError) -> str:
    """The operating system's message for an error, in lower case to follow a colon."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def read_limited(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >= 1 << 20 else f"{limit >> 10} KB"
        raise UserError(f"{name} is over the limit of {size}. Is it the right file?")
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_limited(stream, str(path), limit)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {reason(error)}. Check the path.") from error


def decode_text(data: bytes, name: str) -> str:
    """The text of a file that a person saved, in whatever encoding their editor chose."""
    from charset_normalizer import from_bytes  # Slow to import, and most commands read no text.

    # At the usual threshold, a short script of digits and signs is turned down as noise.
    text = from_bytes(data, threshold=1.0).best()
    if text is None:
        raise UserError(f"{name} is not text. Is it the right file?")
    return str(text)


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), str(path))


def read_json(path: Path, limit: int) -> object:
    return parse_json(read_text(path, limit), str(path))


def parse_json(data: bytes | str, name: str) -> object:
    """`json` itself reads bytes in UTF-8, UTF-16 or UTF-32, so a browser needs nothing more."""
    if not data.strip():
        raise UserError(f"{name} is empty.")
    too_deep = f"{name} is nested over {JSON_DEPTH_LIMIT} deep. Is it the right file?"
    try:
        value = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError as error:
        raise UserError(too_deep) from error
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if error.msg == "Extra data":
            raise UserError(
                f"{name} goes on after its JSON has ended ({place}). Keep one document to a file."
            ) from error
        raise UserError(
            f"{name} is not valid JSON: {error.msg} ({place}).\n"
            "JSON takes straight double quotes, no comments, and no comma before a bracket."
        ) from error
    except UnicodeError as error:
        raise UserError(f"{name} is not in UTF-8: save it as that.") from error
    except ValueError as error:
        raise UserError(f"{name} is not valid JSON: {error}.") from error
    if _is_deeper_than(JSON_DEPTH_LIMIT, value):
        raise UserError(too_deep)
    return value


def _is_deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper_than(depth - 1, child) for child in children)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"{name[:40]!r} is given twice")
        fields[name] = value
    return fields


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream to a temporary file, which replaces `path` only if no error is raised."""
    target = _follow_links(path)
    draft = target.parent / f".{target.name[:_LONGEST_DRAFT_NAME]}.{os.getpid()}.part"
    try:
        _require_plain_file(path)
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)


@contextmanager
def replacing_slowly(path: Path) -> Iterator[BinaryIO]:
    """As `replacing`, for a long job. Until it ends its file has no name, so a kill leaves none."""
    import shutil
    import tempfile

    try:
        _require_plain_file(path)
        with tempfile.TemporaryFile(dir=_follow_links(path).parent) as unnamed:
            yield unnamed
            unnamed.seek(0)
            with replacing(path) as stream:
                shutil.copyfileobj(unnamed, stream)
    except OSError as error:
        raise _cannot_write(path, error) from error


def remove_drafts(folder: Path) -> None:
    """What a killed program left half written. A recent one may be a live program's."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            if abs(time.time() - draft.stat().st_mtime) > _LONGEST_WRITE_S:
                draft.unlink()


def refuse_to_overwrite(output: Path, *inputs: Path | int | None) -> None:
    """An input is a path or a file descriptor. Links and other spellings count as the same file."""
    for source in inputs:
        with suppress(OSError):
            if source is not None and os.path.samestat(output.stat(), os.stat(source)):
                raise UserError(f"{output} is an input too. Give the output another name.")


def _follow_links(path: Path) -> Path:
    """A rename would replace a link itself, even /dev/stdout, and leave its file as it was."""
    return Path(os.path.realpath(path))


def _require_plain_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise UserError(f"Cannot write {path}: it is not a plain file. Choose another name.")


def _cannot_write(path: Path, error: OSError) -> UserError:
    cure = "Choose a folder that you can write to."
    return UserError(f"Cannot write {path}: {reason(error)}. {cure}")
