#!/usr/bin/env bash
# Every check and test: formatting, lints, types, Rust, three browsers and the desktop window.
# On Debian and Ubuntu it installs what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="Usage: tests/run.sh [--all]

  --all  Also play with the Orca screen reader, make a release and play each of its archives
         (Windows under Wine), and make it again in another folder to compare"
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
# Three files at a time: each has a browser or a display of its own, and often waits.
node_tests() { node --test --test-concurrency=3 --test-reporter=spec "$@"; }

step "Tools"
source tests/install.sh
install_rust_tools "$wasm" "${other_systems[@]}"

# Installing, the lints and the end of the wasm's build each use one core, so these go beside them.
# They say nothing: a later step finds each done, or meets its fault again and reports it.
trap 'jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true' EXIT
cargo test --locked --no-run >/dev/null 2>&1 &
src/site/portable-cargo.sh build --locked --profile web --target "$wasm" --bin trifold >/dev/null 2>&1 &

more_packages=()
if "$all"; then
  names=$(grep --no-filename '^[a-z0-9]' tests/*/packages)
  mapfile -t more_packages <<<"$names"
fi
install_system_tools "${more_packages[@]}"
npm ci --prefix tests --no-audit --no-fund --ignore-scripts
PATH="$PWD/tests/node_modules/.bin:$PATH"

step "Formatting, the catalogue, and the scripts' lints and types"
cargo fmt --check
msgfmt --check --output-file=/dev/null src/catalogue/en.po
shopt -s nullglob
shellcheck build-web.sh .ci/run src/site/*.sh tests/*.sh tests/*/*.sh
shopt -u nullglob
eslint --config tests/eslint.config.js --max-warnings 0 src tests
tsc --project tests/tsconfig.json
tsc --project tests/tsconfig.worker.json

step "Clippy"
cargo clippy --locked --all-targets -- --deny warnings
cargo clippy --locked --target "$wasm" --lib --bins --tests -- --deny warnings
for target in "${other_systems[@]}"; do
  cargo clippy --locked --target "$target" --lib --bins -- --deny warnings
done

step "Rust tests"
cargo test --locked --no-fail-fast

step "Builds"
wait
cargo build --locked --bin trifold
./build-web.sh

step "Browser and desktop tests"
node_tests tests/web/*.test.js tests/engines/*.test.js tests/desktop/*.test.js

if "$all"; then
  step "A screen reader"
  node_tests tests/orca/*.test.js
  step "A release, unpacked and played"
  ./build-web.sh --release
  node_tests tests/release/web.test.js tests/release/linux.test.js
  step "Windows, under Wine"
  tests/windows/run.sh
  step "The same release, made in another folder"
  node_tests tests/release/twice.test.js
fi

step "All passed"
