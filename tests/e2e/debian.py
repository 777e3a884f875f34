"""A minimal Debian in a folder, with one ordinary user. Needs root."""

import configparser
import os
import platform
import shlex
import shutil
import subprocess
from pathlib import Path

PLAYER = 1000
HOME = "/home/player"
PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


def output(*command):
    return subprocess.check_output(command, text=True, timeout=900)


def first_mirror(source):
    """An apt source may be a file that lists mirrors, as on GitHub's runners. debootstrap takes only one."""
    if not source.startswith("mirror+file:"):
        return source
    # apt ends the address with a slash, even when it names a file.
    listing = Path(source.removeprefix("mirror+file:").rstrip("/")).read_text(encoding="utf-8")
    return next(words[0] for words in map(str.split, listing.splitlines()) if words and words[0][0] != "#")


def bootstrap(folder):
    """The machine's own release, from the mirror that its apt uses."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    targets = ("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
    mirror = first_mirror(output(*targets, f"Release: {release}", "Component: main").split()[0])
    proxies = output("apt-config", "dump", "Acquire::http::Proxy", "Acquire::https::Proxy")
    proxy = output("apt-config", "dump", "--format", "%v", "Acquire::http::Proxy")
    through = [f"http_proxy={proxy}"] if proxy.startswith("http") else []
    output("unshare", "--mount", "env", *through, "debootstrap", "--variant=minbase", release, folder, mirror)
    (folder / "etc/apt/apt.conf.d/proxy").write_text(proxies, encoding="utf-8")
    shutil.copy("/etc/hosts", folder / "etc/hosts")
    debian = Debian(folder)
    debian.run("useradd", "--create-home", "--uid", str(PLAYER), "player")
    debian.run("apt-get", "update")
    return debian


class Debian:
    def __init__(self, root):
        self.root = root
        self._shared = [("/dev", "/dev", "--rbind"), ("/proc", "/proc", "--rbind")]

    def __truediv__(self, path):
        return self.root / path.lstrip("/")

    def copy(self, folder):
        output("cp", "--archive", self.root, folder)
        return Debian(folder)

    def share(self, outside, inside, read_only=False):
        (self / inside).mkdir(parents=True, exist_ok=True)
        self._shared.append((outside, inside, "-obind,ro" if read_only else "--bind"))

    def move_in(self, game):
        """Make the game's folder the player's home, and let the player reach its desktop."""
        output("chown", "--recursive", f"{PLAYER}:{PLAYER}", game.home)
        self.share(game.home, HOME)
        self.share("/tmp/.X11-unix", "/tmp/.X11-unix")

    def _entering(self, *options):
        """The mounts are in a namespace of the command's own, so they end with it."""
        mounts = [shlex.join(["mount", how, str(what), str(self / at)]) for what, at, how in self._shared]
        script = " && ".join([*mounts, 'exec "$@"'])
        return ["unshare", "--mount", "sh", "-c", script, "sh", "chroot", *options, self.root]

    def run(self, *command):
        proxies = [f"{name}={value}" for name, value in os.environ.items() if name.endswith("_proxy")]
        return output(
            *self._entering(), "env", "-i", PATH, "DEBIAN_FRONTEND=noninteractive", *proxies, *command
        )

    def install(self, *packages):
        self.run("apt-get", "install", "--yes", "--no-install-recommends", *packages)

    def as_user(self, number, *command):
        """A command line for a user with no display, which may begin with variables."""
        return [*self._entering(f"--userspec={number}:{number}"), "env", "-i", PATH, *command]

    def as_player(self, game, *command):
        """What `Game.start` needs to run `command` as the player."""
        session = [f"DISPLAY={game.desktop.display}", f"HOME={HOME}", f"XDG_DATA_HOME={HOME}"]
        environment = ["env", "-i", f"--chdir={HOME}", PATH, "LANG=C.UTF-8", "SDL_AUDIODRIVER=dummy"]
        return [*self._entering(f"--userspec={PLAYER}:{PLAYER}"), *environment, *session, *command]

    def desktop_entry(self):
        (path,) = (self / "/usr/share/applications").glob("*.desktop")
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(path)
        return parser["Desktop Entry"]
