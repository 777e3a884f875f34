"""The written offer of source that the GNU LGPL asks for, with the version of each library that it covers."""

import os
from collections.abc import Collection, Mapping
from typing import NamedTuple

from installers.project import PUBLISHER, TITLE, VERSION, LicenseError


class Library(NamedTuple):
    name: str
    version: str
    home: str


#: Python packages under the LGPL. Their own metadata gives their versions.
PACKAGES = {
    "pygame-ce": "https://github.com/pygame-community/pygame-ce",
    "python-bidi": "https://github.com/MeirKriheli/python-bidi",
    "zeroconf": "https://github.com/python-zeroconf/python-zeroconf",
}
#: The wheels that LIBRARIES describes. license_texts/README.md says how to find the versions in newer ones.
WHEELS = {"pygame-ce": "2.5.9", "prismatoid": "0.18.3"}
#: Native libraries under the LGPL, by the name of their notice in license_texts.
LIBRARIES = {
    "alsa": [Library("alsa-lib", "1.2.16.1", "https://www.alsa-project.org")],
    "fluidsynth": [Library("FluidSynth", "2.6.2", "https://github.com/FluidSynth/fluidsynth")],
    "mpg123": [Library("mpg123", "1.33.7", "https://www.mpg123.de")],
    "sndfile": [Library("libsndfile", "1.2.2", "https://github.com/libsndfile/libsndfile")],
    "xmp": [Library("libxmp", "4.7.4", "https://github.com/libxmp/libxmp")],
    "glib": [Library("GLib", "2.88.1", "https://download.gnome.org/sources/glib")],
    "glibmm": [
        Library("glibmm", "2.88.0", "https://download.gnome.org/sources/glibmm"),
        Library("libsigc++", "3.6.0", "https://download.gnome.org/sources/libsigc++"),
    ],
    "util-linux": [Library("util-linux", "2.37.4-25.el9", "https://git.almalinux.org/rpms/util-linux")],
}

_OFFER = """\
Offer of source code

{title} {version} comes with the libraries below, which are under the GNU Lesser General Public
License. Each is a set of separate files, which you may replace with a version of your own. You may also
reverse engineer the game to debug such a change.

{publisher} will give anyone the complete source code of these versions, with the
scripts that build them, for no more than the cost of sending it. This offer holds for three years from
the day on which you received this package, and for as long as the package is offered for download.

To ask for the source, open an issue {place}.
Say which package you have. The makers of each library also publish its source:

{libraries}
"""


def source_offer(packages: Mapping[str, str], notices: Collection[str]) -> str:
    """The offer for a build with these Python packages, by name and version, and these libraries' notices."""
    for name, described in WHEELS.items():
        if packages.get(name, described) != described:
            raise LicenseError(
                f"{name} {packages[name]} is bundled, "
                f"but installers/source_offer.py gives the versions of the libraries in {described}"
            )
    covered = [Library(name, packages[name], home) for name, home in PACKAGES.items() if name in packages]
    covered += [library for notice in LIBRARIES if notice in notices for library in LIBRARIES[notice]]
    return _OFFER.format(
        title=TITLE,
        version=VERSION,
        publisher=PUBLISHER,
        place=_place_to_ask(),
        libraries="\n".join(f"{name} {version}: {home}" for name, version, home in covered),
    )


def _place_to_ask() -> str:
    """The project has no address of its own, but a release knows the repository that builds it."""
    server, repository = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    if server and repository:
        return f"at {server}/{repository}/issues"
    return "in the repository that published this package"
