"""Signs a program with the command in WINDOWS_SIGN_COMMAND, which knows the token or service with the key."""

import os
import subprocess
from pathlib import Path


def signing_command() -> str:
    """A line for the system's shell, to which the file's name is added. It is empty for an unsigned build."""
    return os.environ.get("WINDOWS_SIGN_COMMAND", "").strip()


def sign(program: Path) -> None:
    command = signing_command()
    if command and (status := subprocess.call(f'{command} "{program}"', shell=True)):
        # The command may hold a password, so the error does not repeat it.
        raise SystemExit(f"WINDOWS_SIGN_COMMAND ended with status {status} on {program.name}")
