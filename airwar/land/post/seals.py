"""Commit to a text now and show it later. The salt stops anyone from finding it by trying likely texts."""

import hashlib
import secrets
from typing import Annotated, Literal

from pydantic import Field

from airwar.core.files.jsonfile import check_kind
from airwar.core.files.located import Map
from airwar.core.schema import Model, validate

FORMAT = 1
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
"""Salts have this one length too, so no part of a text can be passed off as salt."""


def digest(*parts: object) -> str:
    """The SHA-256 of the parts, with a line end between each and the next."""
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(32)


class Envelope(Model):
    """Kept by the player until the orders are due, and then sent."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    kind: Literal["envelope"] = "envelope"
    salt: Digest
    orders: str
    checksum: Annotated[str, Field(exclude=True)] = ""

    @property
    def seal(self) -> str:
        return digest(self.salt, self.orders)


def check_envelope(document: Map) -> Envelope:
    check_kind(document, "envelope", FORMAT)
    return validate(Envelope, document)
