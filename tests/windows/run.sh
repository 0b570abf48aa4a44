#!/usr/bin/env bash
# Makes the Windows zip, and tests what is in it under Wine. The file `packages` lists what it needs from Debian.
# Arguments go to `node --test`, such as --test-name-pattern=console.
set -euo pipefail
cd "$(dirname "$0")/../.."

compiler=x86_64-w64-mingw32-gcc

missing=()
for program in cargo node "$compiler" wine wineserver unzip wrestool icotool Xvfb xdotool xclip xprop xwininfo setxkbmap; do
  command -v "$program" >/dev/null || missing+=("$program")
done
if [ "${#missing[@]}" -gt 0 ]; then
  echo "tests/windows/run.sh: these are needed, and not installed: ${missing[*]}" >&2
  echo "It takes Rust, Node 20, and on Debian: $(xargs <tests/windows/packages)" >&2
  exit 1
fi

./build-web.sh --release windows

target=$(realpath "${CARGO_TARGET_DIR:-target}")
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
programs=$target/wine/programs
rm -rf "$programs"
mkdir -p "$programs"
unzip -q -j "$target/publish/trifold-$version-windows-x86_64.zip" -d "$programs"
"$compiler" -Wall -Wextra -Werror -shared -o "$programs/bcryptprimitives.dll" tests/windows/bcryptprimitives.c
"$compiler" -Wall -Wextra -Werror -o "$programs/neighbour.exe" tests/windows/neighbour.c

node --test --test-reporter=spec "$@" tests/windows/wine.test.js
