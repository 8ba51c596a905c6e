"""One study at a time in a folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from airwar.core.errors import InputError, Origin

FILE_NAME = ".airwar.lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder if need be, and hold it. One that was made for nothing is removed again."""
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / FILE_NAME)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        message = "another airwar is working in this folder. Wait for it, or choose another."
        raise InputError(message, Origin(str(folder))) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows can't remove an open file, but there `release` does it
            (folder / FILE_NAME).unlink()
        lock.release()
        with suppress(OSError):
            for path in made:
                path.rmdir()
