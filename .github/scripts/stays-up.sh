#!/usr/bin/env bash
# stays-up.sh PROGRAM DATA_FOLDER: the game runs for ten seconds, logs no crash, and closes cleanly.
set -euo pipefail

"$1" &
game=$!
sleep 10
# A crashed game stays up too, showing its box.
if cat "$2"/logs/* 2>/dev/null; then
    kill -KILL "$game"
    exit 1
fi
kill -TERM "$game"
wait "$game"
