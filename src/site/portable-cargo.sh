#!/usr/bin/env bash
# Cargo, with this machine's folders left out of what it builds. Rust would write them into every panic's message.
# Run it from the project's folder, with --target. Its flags join those of .cargo/config.toml.
set -euo pipefail

flags=
rename() {
  local folder=${1//\\/\\\\}
  flags+="\"--remap-path-prefix=${folder//\"/\\\"}=$2\","
}

# Of those that match, the last one counts.
rename "$(pwd -P)" .
[ -z "${CARGO_TARGET_DIR:-}" ] || rename "$CARGO_TARGET_DIR" ./target
[ -z "${CARGO_BUILD_BUILD_DIR:-}" ] || rename "$CARGO_BUILD_BUILD_DIR" ./target
rename "${CARGO_HOME:-$HOME/.cargo}" cargo
# The standard library's own name for its source, which Rust replaces where that source is installed.
rename "$(rustc --print sysroot)/lib/rustlib/src/rust" "/rustc/$(rustc -vV | sed -n 's/^commit-hash: //p')"

exec cargo --config "target.'cfg(all())'.rustflags=[$flags]" "$@"
