#!/usr/bin/env bash
# Installs what the tests need and this machine lacks. tests/run.sh sources it, so that its PATH holds.

LEAST_NODE=20
# What the distribution cannot supply goes here, from conda-forge.
TOOLS="$PWD/target/tools"
PATH="$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null; }
tell() { echo "tests/run.sh: $*" >&2; }
fail() {
  tell "$@"
  exit 1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "there is no sudo. Run this as root, and then the tests again: $*"
  fi
}

is_installed() { [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | head -n 1)" = installed ]; }

update_package_lists() {
  [ -n "${lists_are_fresh:-}" ] || as_root apt-get update -qq
  lists_are_fresh=yes
}

# The version that apt would install, or nothing.
candidate() { LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'; }

install_packages() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  tell "installing with apt: ${missing[*]}"
  update_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# Installs the first of these that the distribution has. Ubuntu's browser packages only install snaps.
install_any() {
  local package version
  update_package_lists
  for package in "$@"; do
    version=$(candidate "$package")
    if [ -n "$version" ] && [[ $version != *snap* ]]; then
      install_packages "$package"
      return
    fi
  done
}

# Uses micromamba, mamba or conda, if there is one.
install_from_conda_forge() {
  local client verb=create
  [ ! -d "$TOOLS/conda-meta" ] || verb=install
  for client in micromamba mamba conda; do
    if has "$client"; then
      tell "installing from conda-forge into $TOOLS: $1"
      "$client" "$verb" --quiet --yes --prefix "$TOOLS" --override-channels --channel conda-forge "$1"
      hash -r
      return
    fi
  done
}

has_node() { has node && has npm && [ "$(node --print 'parseInt(process.versions.node)')" -ge "$LEAST_NODE" ]; }
has_chromium() { has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome; }
# Ubuntu's own `firefox` starts a snap, which cannot read the profile that a test makes in /tmp.
has_firefox() { has "${FIREFOX:-firefox-esr}" || { has firefox && ! grep --quiet --text /snap/bin "$(command -v firefox)"; }; }

install_node() {
  local version
  update_package_lists
  version=$(candidate nodejs)
  if dpkg --compare-versions "${version:-0}" ge "$LEAST_NODE"; then install_packages nodejs npm; fi
  has_node || install_from_conda_forge "nodejs>=$LEAST_NODE"
}

install_on_debian() {
  local packages=(
    build-essential gettext python3 shellcheck
    # A virtual desktop, and the tools that drive it.
    xvfb xdotool xclip x11-utils openbox dbus
    # What the desktop game loads when it starts.
    libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxi6 libxkbcommon0
  )
  install_packages "${packages[@]}" "$@"
  has WebKitWebDriver || install_any webkit2gtk-driver webkitgtk-webdriver
  has_node || install_node
  has_firefox || install_any firefox-esr firefox
  has_firefox || install_from_conda_forge firefox
  has_chromium || install_any chromium
  if ! has_chromium && has snap; then
    tell "installing with snap: chromium"
    as_root snap install chromium
    PATH="$PATH:/snap/bin"
  fi
}

# Takes the names of any further Debian packages.
install_system_tools() {
  local program missing=()
  if has apt-get && has dpkg-query; then install_on_debian "$@"; fi
  for program in msgfmt python3 shellcheck Xvfb xdotool xclip xprop xwininfo openbox dbus-daemon WebKitWebDriver; do
    has "$program" || missing+=("$program")
  done
  has_node || missing+=("Node $LEAST_NODE or later, with npm (or micromamba, to fetch it)")
  has_firefox || missing+=("Firefox (or micromamba, to fetch it; or set FIREFOX to its path)")
  has_chromium || missing+=("Chromium or Chrome (or set CHROMIUM to its path)")
  [ "${#missing[@]}" -eq 0 ] || fail "these are needed, and could not be installed here:$(printf '\n  %s' "${missing[@]}")"
}

# Takes the names of the targets.
install_rust_tools() {
  local target
  has cargo || fail "Rust is needed, with rustup: https://rustup.rs"
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  for target in "$@"; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"
  done
}
