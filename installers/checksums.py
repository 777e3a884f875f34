"""SHA-256 checksums, as `sha256sum --check` reads them."""

import hashlib
from pathlib import Path


def write_checksum(package: Path) -> Path:
    with package.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    path = package.with_name(f"{package.name}.sha256")
    path.write_text(f"{digest}  {package.name}\n", encoding="utf-8", newline="\n")
    return path
