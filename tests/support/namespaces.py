"""Computers on a private network with no way out, made of Linux network namespaces. It takes root."""

import os
import secrets
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.skipping import give_up


class Computer(NamedTuple):
    namespace: str
    #: Of its adapter `eth0`.
    address: str

    @property
    def prefix(self) -> list[str]:
        """Put before a command to run it on this computer. The command keeps the process's id."""
        return ["ip", "netns", "exec", self.namespace]

    def launcher(self, program: str, folder: Path) -> str:
        """Return a script in `folder` that runs the program on this computer."""
        script = folder / f"{program}-{self.address}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.prefix, program])} "$@"\n', encoding="utf-8")
        script.chmod(0o700)
        return str(script)

    def ip(self, command: str) -> None:
        _ip(f"-netns {self.namespace} {command}")

    def add_adapter(self, name: str, address: str) -> None:
        """One that leads nowhere, with an address like `172.17.0.1/16`."""
        self.ip(f"link add name {name} up type bridge")
        self.ip(f"address add {address} dev {name}")


@contextmanager
def private_network(count: int) -> Iterator[list[Computer]]:
    """`count` computers on one switch, from 192.168.77.1 up. End their programs before leaving."""
    if not (shutil.which("ip") and os.geteuid() == 0):
        give_up("needs root, and ip from iproute2")
    network = f"down-to-one-{secrets.token_hex(4)}"
    with ExitStack() as cleanup:

        def computer(name: str, address: str) -> Computer:
            _ip(f"netns add {network}-{name}")
            cleanup.callback(_ip, f"netns delete {network}-{name}")
            return Computer(f"{network}-{name}", address)

        # The switch has a namespace too, so the real computer's network is never touched.
        switch = computer("switch", "")
        switch.ip("link add name switch up type bridge mcast_snooping 0")
        computers = [computer(str(number), f"192.168.77.{number}") for number in range(1, count + 1)]
        for port, each in enumerate(computers):
            switch.ip(f"link add name port{port} type veth peer name eth0 netns {each.namespace}")
            switch.ip(f"link set dev port{port} master switch up")
            each.ip(f"address add {each.address}/24 dev eth0")
            each.ip("link set dev eth0 up")
            each.ip("link set dev lo up")
        yield computers


def _ip(command: str) -> None:
    done = subprocess.run(["ip", *command.split()], capture_output=True, text=True)
    assert done.returncode == 0, f"ip {command}: {done.stderr}"
