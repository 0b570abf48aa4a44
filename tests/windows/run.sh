#!/usr/bin/env bash
# Builds the Windows release and tests it under Wine. The file `packages` lists what it needs from Debian.
# Arguments go to `node --test`, such as --test-name-pattern=console.
set -euo pipefail
cd "$(dirname "$0")/../.."

windows=x86_64-pc-windows-gnu
compiler=x86_64-w64-mingw32-gcc

missing=()
for program in cargo node "$compiler" wine wineserver Xvfb xdotool xclip xprop xwininfo setxkbmap; do
  command -v "$program" >/dev/null || missing+=("$program")
done
if [ "${#missing[@]}" -gt 0 ]; then
  echo "tests/windows/run.sh: these are needed, and not installed: ${missing[*]}" >&2
  echo "It takes Rust, Node 20, and on Debian: $(xargs <tests/windows/packages)" >&2
  exit 1
fi
[ -d "$(rustc --print target-libdir --target "$windows")" ] || rustup target add "$windows"

cargo build --locked --release --target "$windows" --bin trifold

target=$(realpath "${CARGO_TARGET_DIR:-target}")
programs=$target/wine/programs
mkdir -p "$programs"
cp "$target/$windows/release/trifold.exe" "$programs"
"$compiler" -Wall -Wextra -Werror -shared -o "$programs/bcryptprimitives.dll" tests/windows/bcryptprimitives.c
"$compiler" -Wall -Wextra -Werror -o "$programs/neighbour.exe" tests/windows/neighbour.c

node --test --test-reporter=spec "$@" tests/windows/wine.test.js
