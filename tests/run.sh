#!/usr/bin/env bash
# Every check and test: formatting, lints, types, Rust, the browser and the desktop window.
# It fetches the Rust components and npm packages that it needs. .ci/run lists the system's packages.
set -euo pipefail
cd "$(dirname "$0")/.."

wasm=wasm32-unknown-unknown
step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }
has() { command -v "$1" >/dev/null; }

missing=()
for program in cargo node npm shellcheck Xvfb xdotool xclip xprop xwininfo; do
  has "$program" || missing+=("$program")
done
has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || missing+=(chromium)
if [ "${#missing[@]}" -gt 0 ]; then
  echo "tests/run.sh: these are needed, and not installed: ${missing[*]}" >&2
  echo "On Debian, .ci/run installs all but Rust and Node 20, and then runs the tests." >&2
  exit 1
fi

step "Tools"
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
[ -d "$(rustc --print target-libdir --target "$wasm")" ] || rustup target add "$wasm"
npm ci --prefix tests --no-audit --no-fund --ignore-scripts
PATH="$PWD/tests/node_modules/.bin:$PATH"

step "Formatting, and the scripts' lints and types"
cargo fmt --check
shellcheck build-web.sh tests/run.sh .ci/run
eslint --config tests/eslint.config.js --max-warnings 0 src tests
tsc --project tests/tsconfig.json
tsc --project tests/tsconfig.worker.json

step "Clippy"
cargo clippy --locked --all-targets -- --deny warnings
cargo clippy --locked --target "$wasm" --lib --bins --tests -- --deny warnings

step "Rust tests"
cargo test --locked --no-fail-fast

step "Builds"
cargo build --locked --bin trifold
./build-web.sh

# One file at a time: each has a browser or a display, drawn in software.
step "Browser and desktop tests"
node --test --test-concurrency=1 --test-reporter=spec tests/web/*.test.js tests/desktop/*.test.js

step "All passed"
