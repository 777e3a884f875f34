"""Stands in for NSIS under Wine: it hands its arguments to Debian's makensis, with Unix paths."""

import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory


def unix_paths(argument: object) -> str:
    drives = {"C": f"{os.environ['WINEPREFIX']}/drive_c", "Z": ""}
    return re.sub(r"([CZ]):(\\.*)", lambda path: drives[path[1]] + path[2].replace("\\", "/"), str(argument))


def main() -> int:
    with TemporaryDirectory() as work:
        job, output, status = (Path(work, name) for name in ("job", "output", "status"))
        lines = [
            shlex.join(["cd", unix_paths(work)]),
            shlex.join(["/usr/bin/makensis", *map(unix_paths, sys.argv[1:])]) + " >output 2>&1",
            "echo $? >unfinished && mv unfinished status",
        ]
        job.write_text("\n".join(lines), encoding="utf-8", newline="\n")
        subprocess.run(["start.exe", "/unix", "/bin/sh", unix_paths(job)], check=False)
        # Wine cannot wait for a Unix program.
        while not status.exists():
            time.sleep(0.5)
        print(output.read_text(encoding="utf-8"), end="")
        return int(status.read_text(encoding="utf-8"))


if __name__ == "__main__":
    sys.exit(main())
