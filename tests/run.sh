#!/usr/bin/env bash
# Every check and test: formatting, lints, types, Rust, three browsers and the desktop window.
# On Debian and Ubuntu it installs what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="Usage: tests/run.sh [--all]

  --all  Also play with the Orca screen reader, and run the Windows build under Wine"
all=false
case "$*" in
"") ;;
--all) all=true ;;
-h | --help)
  echo "$usage"
  exit
  ;;
*)
  echo "$usage" >&2
  exit 2
  ;;
esac

wasm=wasm32-unknown-unknown
other_systems=(aarch64-apple-darwin x86_64-pc-windows-gnu)
step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }
# Two files at a time: each has a browser or a display of its own, drawn in software, and often waits.
node_tests() { node --test --test-concurrency=2 --test-reporter=spec "$@"; }

step "Tools"
source tests/install.sh
more_packages=()
if "$all"; then
  names=$(grep --no-filename '^[a-z0-9]' tests/orca/packages tests/windows/packages)
  mapfile -t more_packages <<<"$names"
fi
install_system_tools "${more_packages[@]}"
install_rust_tools "$wasm" "${other_systems[@]}"
npm ci --prefix tests --no-audit --no-fund --ignore-scripts
PATH="$PWD/tests/node_modules/.bin:$PATH"

step "Formatting, the catalogue, and the scripts' lints and types"
cargo fmt --check
msgfmt --check --output-file=/dev/null src/catalogue/en.po
shopt -s nullglob
shellcheck build-web.sh .ci/run tests/*.sh tests/*/*.sh
shopt -u nullglob
eslint --config tests/eslint.config.js --max-warnings 0 src tests
tsc --project tests/tsconfig.json
tsc --project tests/tsconfig.worker.json

# Its last half is on one core, so it goes beside the checks. build-web.sh finds it done.
cargo build --quiet --locked --profile web --target "$wasm" --bin trifold &
wasm_build=$!

step "Clippy"
cargo clippy --locked --all-targets -- --deny warnings
cargo clippy --locked --target "$wasm" --lib --bins --tests -- --deny warnings
for target in "${other_systems[@]}"; do
  cargo clippy --locked --target "$target" --lib --bins -- --deny warnings
done

step "Rust tests"
cargo test --locked --no-fail-fast

step "Builds"
wait "$wasm_build"
cargo build --locked --bin trifold
./build-web.sh

step "Browser and desktop tests"
node_tests tests/web/*.test.js tests/engines/*.test.js tests/desktop/*.test.js

if "$all"; then
  step "A screen reader"
  node_tests tests/orca/*.test.js
  step "Windows, under Wine"
  tests/windows/run.sh
fi

step "All passed"
