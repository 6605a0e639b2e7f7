"""The link that holds a whole scenario. `editor/link.js` reads and writes the same form."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote


def fragment(data: Mapping[str, Any], ruleset: str | None = None) -> str:
    """What follows `#` in the editor's address: the scenario as JSON, deflated, in base64url; then the era to show."""
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9, wbits=-15)
    return f"s={base64.urlsafe_b64encode(packed).rstrip(b'=').decode()}" + (f"&r={quote(ruleset)}" if ruleset else "")
