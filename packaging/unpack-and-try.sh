#!/usr/bin/env bash
# Unpacks what package.sh built for a system, as a user would, and runs try.sh on it.
# Usage: packaging/unpack-and-try.sh linux|windows|macos
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
place="$top/Mes outils à 道具"
mkdir "$place"
cd "$place"

case "$1" in
  linux)
    tar xzf "$root"/target/dist/hitsmith-*-linux-*.tar.gz
    command=("$place/hitsmith/bin/hitsmith")
    ;;
  windows)
    jar xf "$root"/target/dist/hitsmith-*-windows-*.zip
    command=("$place/Hitsmith/hitsmith.exe")
    if [ "$(uname -s)" = Linux ]; then
      export WINEPREFIX=${WINEPREFIX:-$root/target/wine} WINEDEBUG=-all LC_ALL=C.UTF-8
      command=(wine "${command[@]}")
    fi
    ;;
  macos)
    hdiutil attach -quiet -mountpoint "$top/disk" "$root"/target/dist/hitsmith-*.dmg
    cp -R "$top/disk/Hitsmith.app" .
    hdiutil detach -quiet "$top/disk"
    command=("$place/Hitsmith.app/Contents/MacOS/Hitsmith")
    ;;
  *)
    echo "unpack-and-try.sh: the system is linux, windows or macos" >&2
    exit 2
    ;;
esac
"$root/packaging/try.sh" "${command[@]}"
