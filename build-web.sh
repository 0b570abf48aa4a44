#!/usr/bin/env bash
# Builds the web game into dist/. `--serve` also serves it, `--release` also packs it and the desktop games,
# and `--help` has the rest.
set -euo pipefail
cd "$(dirname "$0")"

target=wasm32-unknown-unknown
site() { exec cargo run --quiet --locked --example site -- "$@"; }

case " $* " in
*" --help "* | *" -h "*) site --help ;;
esac

if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && ! rustup target add "$target"; then
  echo "build-web.sh: Rust has no $target target here, and rustup could not add it." >&2
  echo "docs/publishing.md has another way to get it." >&2
  exit 1
fi

src/site/portable-cargo.sh build --locked --profile web --target "$target" --bin trifold
site "$@"
