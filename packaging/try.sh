#!/usr/bin/env bash
# Does the main job with a packaged command, outside the checkout, in a folder whose name has spaces, accents and Japanese.
# Usage: packaging/try.sh COMMAND..., such as `hitsmith` or `wine /path/to/hitsmith.exe`.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
art="Zoé et Ça/勇者"
mkdir -p "$folder/$art"
cp "$(dirname "$0")"/../sample-sprites/knight/{idle,stab}_strip*.png "$folder/$art"
cp -R "$(dirname "$0")/../docs/godot-game" "$folder/ゲーム"
cd "$folder"

"$@" detect "$art" -o "$art.hitsmith"
"$@" frames "$art.hitsmith" --csv | grep '^stab,'
"$@" simulate "$art.hitsmith" --move stab --distance 40 --json | grep '"by": "attacker"'
"$@" export "$art.hitsmith" --to godot -o "le jeu" >/dev/null
test -s "le jeu/hitsmith_fight.gd"
case "$*" in
  *.exe) "$@" inspect "$art/*.png" | grep stab ;; # On Windows, Hitsmith expands wildcards itself.
esac

"$@" detect ゲーム/knight.tscn -o knight.hitsmith
"$@" export knight.hitsmith --to godot --boxes-only -o ゲーム/addons/hitsmith
test -s ゲーム/addons/hitsmith/knight/knight_boxes.tscn
echo "The packaged command works."
