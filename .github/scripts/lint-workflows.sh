#!/usr/bin/env bash
# Lints the workflows and the shell scripts. The first run puts actionlint in build/.
set -euo pipefail
cd "$(dirname "$0")/../.."

version=1.7.12
home=$PWD/build/actionlint-$version
actionlint=("$home/bin/actionlint")

if command -v micromamba >/dev/null; then
    # Not every mirror of conda-forge has the build for Arm, so other machines emulate the one for x86-64.
    [ -x "$home/bin/actionlint" ] || micromamba create --yes --quiet --no-deps --prefix "$home" \
        --channel conda-forge --platform linux-64 "actionlint=$version"
    [ "$(uname -m)" = x86_64 ] || actionlint=(qemu-x86_64 -L /usr/x86_64-linux-gnu "${actionlint[@]}")
elif [ ! -x "$home/bin/actionlint" ]; then
    # Debian has no package of it, so this takes its maker's release.
    archive=actionlint_${version}_linux_$(dpkg --print-architecture).tar.gz
    mkdir -p "$home/bin"
    curl --fail --silent --show-error --location \
        "https://github.com/rhysd/actionlint/releases/download/v$version/$archive" |
        tar --extract --gzip --directory "$home/bin" actionlint
fi

# This also proves that shellcheck is there: without it, actionlint would silently skip the workflows' scripts.
shellcheck .ci/run .github/scripts/*.sh tools/windows/*.sh installers/linux/templates/{postinst,prerm,postrm}
"${actionlint[@]}"
