"""Signs a program, where a certificate of the user's store is named."""

import os
import subprocess
from pathlib import Path

from installers.project import TITLE

_TIMESTAMPS = "http://timestamp.digicert.com"


def signing_command() -> list[str]:
    """All but the file's name; empty where there is no certificate."""
    if not (thumbprint := os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT")):
        return []
    stamp = ["/tr", _TIMESTAMPS, "/td", "SHA256"]
    return ["signtool", "sign", "/sha1", thumbprint, "/fd", "SHA256", *stamp, "/d", TITLE]


def sign(program: Path) -> None:
    if command := signing_command():
        subprocess.run([*command, program], check=True)
