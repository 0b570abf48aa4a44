#!/usr/bin/env bash
# portable-cargo.sh for MinGW, which minds where things are: dlltool splits a path at its spaces, and the linker orders
# an exe's imports by the paths of their libraries. So the crates and the build are always in the same kind of place.
set -euo pipefail

scratch=$(mktemp -d /tmp/trifold-mingw.XXXXXX)
trap 'rm -r "$scratch"' EXIT
ln -s "$(cd "${CARGO_HOME:-$HOME/.cargo}" && pwd)" "$scratch/cargo"

CARGO_HOME=$scratch/cargo CARGO_BUILD_BUILD_DIR=$scratch/target bash src/site/portable-cargo.sh "$@"
