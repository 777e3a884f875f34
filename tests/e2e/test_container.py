"""The image, built by buildah on a minimal Debian, and run as the Compose file says. It takes root."""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
import yaml

from tests.e2e.debian import bootstrap, output
from tests.e2e.test_proxy import PRIVATE, ROOT_CERTIFICATE
from tests.support.namespaces import private_network
from tests.support.skipping import give_up

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "installers/container"
GAME = yaml.safe_load((FOLDER / "compose.yaml").read_text(encoding="utf-8"))["services"]["game"]
DATA = GAME["volumes"][0].partition(":")[2]
SETTINGS = {
    "DOWN_TO_ONE_DOMAIN": "cards.example.com",
    "DOWN_TO_ONE_TABLES": "20",
    "DOWN_TO_ONE_KEY": "sesame",
}


def filled(text):
    return re.sub(r"\$\{(\w+).*?\}", lambda variable: SETTINGS[variable[1]], text)


@pytest.fixture
def buildah(tmp_path):
    """The command, with a store of its own that holds the image `game`."""
    if os.name != "posix" or os.geteuid() or not all(map(shutil.which, ("buildah", "debootstrap", "caddy"))):
        give_up("needs root on Debian, and buildah, debootstrap and Caddy")
    buildah = ["buildah", "--storage-driver=vfs", f"--root={tmp_path}/store", f"--runroot={tmp_path}/run"]
    debian = bootstrap(tmp_path / "debian")
    # The build trusts the certificates that this machine trusts.
    shutil.copy(ssl.get_default_verify_paths().cafile, debian / "/etc/trusted.pem")
    base = output(*buildah, "from", "scratch").strip()
    output(*buildah, "add", base, debian.root, "/")
    output(
        *buildah, "config", "--env=SSL_CERT_FILE=/etc/trusted.pem", "--env=PIP_CERT=/etc/trusted.pem", base
    )
    output(*buildah, "commit", "--rm", base, "base")
    shutil.rmtree(debian.root)
    # Only Docker's format has a health check.
    options = ("--isolation=chroot", "--format=docker", "--pull-never", "--build-arg=BASE=localhost/base")
    output(*buildah, "build", *options, "--tag=game", ROOT)
    yield buildah
    shutil.rmtree(tmp_path / "store")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            # buildah does not pass a signal on to the program inside.
            [process, *psutil.Process(process.pid).children(recursive=True)][-1].send_signal(signal.SIGTERM)


def test_the_image_serves_behind_caddy_and_is_restored_from_a_backup(buildah, tmp_path):
    image = json.loads(output(*buildah, "inspect", "--type=image", "game"))["Docker"]["config"]
    assert list(image["Volumes"]) == [DATA]
    container = output(*buildah, "from", "--pull-never", "game").strip()
    files = Path(output(*buildah, "mount", container).strip())
    # Docker fills a new volume from the image, owner and all.
    for volume in ("first", "second"):
        output("cp", "--archive", files / DATA.lstrip("/"), tmp_path / volume)
    program, address = image["Entrypoint"], GAME["networks"]["private"]["ipv4_address"]
    (gateway,) = re.findall(r"gateway: (\S+)", (FOLDER / "compose.yaml").read_text(encoding="utf-8"))
    serve = [*program, *map(filled, GAME["command"])]
    caddyfile = (FOLDER / "Caddyfile").read_text(encoding="utf-8")
    (tmp_path / "Caddyfile").write_text(PRIVATE + caddyfile.partition("}\n")[2], encoding="utf-8")

    with private_network(2) as (host, inside):
        host.ip(f"address add {gateway}/28 dev eth0")
        inside.ip(f"address add {address}/28 dev eth0")

        def within(volume, *command):
            settings = [f"--env={name}={filled(value)}" for name, value in GAME["environment"].items()]
            options = ["--isolation=chroot", f"--volume={tmp_path / volume}:{DATA}", *settings]
            return [*inside.prefix, *buildah, "run", *options, container, "--", *command]

        def post(visitor, request, token="", **body):
            curl = ["curl", "--silent", "--noproxy", "*", "--cacert", tmp_path / ROOT_CERTIFICATE]
            curl += ["--interface", f"127.0.0.{visitor}", "--resolve", "cards.example.com:443:127.0.0.1"]
            curl += ["--oauth2-bearer", token] if token else []
            url = f"https://cards.example.com/api/{request}"
            done = subprocess.run([*host.prefix, *curl, "-d", json.dumps(body), url], stdout=subprocess.PIPE)
            return json.loads(done.stdout or "null")

        health = image["Healthcheck"]["Test"][1:]
        assert output(*within("first", "id", "-u")).strip() != "0"
        assert subprocess.run(within("first", *health), capture_output=True).returncode
        caddy = [*host.prefix, "env", "-i", f"HOME={tmp_path}", "DOWN_TO_ONE_DOMAIN=cards.example.com"]
        with running([*caddy, shutil.which("caddy"), "run"], cwd=tmp_path):
            with running(within("first", *serve)) as server:
                assert server.stdout.readline()
                output(*within("first", *health))
                ada = {"protocol": 1, "name": "Ada"}
                assert next(filter(None, (post(2, "tables", **ada) for _ in range(500))))["reason"] == "key"
                # Each visitor has a limit of their own, so the server believes Caddy.
                answers = [post(3, "tables", **ada, key="sesame") for _ in range(11)]
                assert [answer.get("reason") for answer in answers] == [None] * 10 + ["too_many"]
                opened = post(4, "tables", **ada, key="sesame")
                output(*within("first", *program, "backup", "--data", DATA, f"{DATA}/tables.backup"))
            assert server.returncode == 0

            backup = (tmp_path / "first/tables.backup").read_bytes()
            subprocess.run(
                within("second", *program, "restore", "--data", DATA, "-"), input=backup, check=True
            )
            with running(within("second", *serve)) as server:
                assert server.stdout.readline()
                assert "reason" not in post(4, "owner", opened["token"], do="deal")
                assert "token" in post(5, "join", protocol=1, name="Bo", code=opened["code"])
