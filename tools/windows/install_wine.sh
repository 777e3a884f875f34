#!/bin/sh
# Runs inside a new Debian 13, and installs 64-bit Wine with the 32-bit half that the set-up program needs.
set -eu
export DEBIAN_FRONTEND=noninteractive
install() { apt-get install --yes -qq --no-install-recommends -o Dpkg::Use-Pty=0 "$@"; }

dpkg --add-architecture amd64
dpkg --add-architecture i386
apt-get update -qq
install nsis fonts-wine libz-mingw-w64 libfreetype6 libfontconfig1 libgnutls30t64 libx11-6 libxext6 \
    libxcursor1 libxi6 libxrandr2 libxrender1 libxfixes3 libxcomposite1 libxinerama1 libxxf86vm1

cd "$(mktemp -d)"
# apt downloads as this user.
chown _apt .
if [ "$(dpkg --print-architecture)" = amd64 ]; then
    install wine64
else
    # box64 runs Wine's x86-64 code and lends it the machine's own libraries, so Wine is only unpacked.
    install box64 libstdc++6-amd64-cross libgcc-s1-amd64-cross
    apt-get download -qq wine64:amd64 libwine:amd64 libunwind8:amd64
    for package in ./*_amd64.deb; do dpkg --extract "$package" /; done
    # The package's script makes zlib1.dll.
    dpkg --control libwine_*_amd64.deb control
    sh control/postinst configure
    printf '#!/bin/sh\nexec box64 /usr/lib/wine/wineserver64 -p "$@"\n' >/usr/lib/wine/wineserver
fi

apt-get download -qq libwine:i386
dpkg --extract libwine_*_i386.deb 32-bit
mkdir -p /usr/lib/x86_64-linux-gnu/wine/i386-windows
mv 32-bit/usr/lib/i386-linux-gnu/wine/i386-windows/* /usr/lib/x86_64-linux-gnu/wine/i386-windows/
rm -r "$PWD"
mkdir -p /home/player /tmp/.X11-unix
