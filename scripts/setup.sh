# shellcheck shell=bash
# Sourced by the other scripts. Each function installs what is missing, and is quick otherwise.
# Tools go in a per-user cache, outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
WASM_BINDGEN=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
CACHE=${TICKPLOT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tickplot}
mkdir -p "$CACHE"
export PATH="$CACHE/wasm-bindgen-$WASM_BINDGEN/bin:$CACHE/rust-$RUST/bin:$CACHE/bin:$CACHE/node_modules/.bin:$PWD/node_modules/.bin:$PATH"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
stop() { say "$*"; exit 1; }
has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }

has_std_source() { [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/src/rust/library" ]; }

need_build_tools() {
  has npm && node -e 'process.exit(+!process.features.require_module)' ||
    stop "Install Node.js 20.19, 22.12 or later, with npm."
  # GitHub's runners have the newest Rust, whose lints and unstable flags may differ.
  if [ -n "${GITHUB_ACTIONS:-}" ] && has rustup && [ "${RUSTUP_TOOLCHAIN:-}" != "$RUST" ]; then
    rustup toolchain install "$RUST" --profile minimal --no-self-update \
      --target wasm32-unknown-unknown --component rust-src,clippy,rustfmt
    export RUSTUP_TOOLCHAIN=$RUST
  fi
  if ! has_wasm_target || ! has_std_source; then
    if has micromamba; then
      say "Installing Rust $RUST for WebAssembly, Trunk and Binaryen from conda-forge"
      micromamba create -q -y -p "$CACHE/rust-$RUST" -c conda-forge "rust=$RUST" \
        "rust-std-wasm32-unknown-unknown=$RUST" "rust-src=$RUST" \
        "trunk=$TRUNK" "binaryen=$BINARYEN" >&2
      hash -r
    elif has rustup; then
      say "Adding Rust's WebAssembly target and the standard library's source"
      perl -e 'alarm 300; exec @ARGV' rustup target add wasm32-unknown-unknown || true
      perl -e 'alarm 300; exec @ARGV' rustup component add rust-src || true
    fi
    has_wasm_target || stop "Install Rust with its wasm32-unknown-unknown target, or micromamba."
  fi
  if ! has trunk; then
    say "Building Trunk $TRUNK (several minutes, once)"
    cargo install --locked trunk --version "$TRUNK" --root "$CACHE"
  fi
  if ! has wasm-opt; then
    say "Installing Binaryen $BINARYEN from npm"
    npm install --prefix "$CACHE" "binaryen@$BINARYEN" >&2
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $WASM_BINDGEN" ]; then
    say "Building wasm-bindgen $WASM_BINDGEN (a few minutes, once)"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --locked wasm-bindgen-cli \
      --version "$WASM_BINDGEN" --root "$CACHE/wasm-bindgen-$WASM_BINDGEN"
    hash -r
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --ignore-scripts >&2
  fi
}

# Rebuilding the standard library so that a panic only traps takes 14 KB off each module. The flags
# for that are unstable, so a compiler that does not know them builds with the library as it comes.
LEAN_FLAGS="-Zunstable-options -Cpanic=immediate-abort"
# shellcheck disable=SC2086
can_rebuild_std() { has_std_source && RUSTC_BOOTSTRAP=1 rustc $LEAN_FLAGS --print cfg >/dev/null 2>&1; }

run_trunk() (
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=+simd128
  if can_rebuild_std; then
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS+=" $LEAN_FLAGS"
  else
    say "Embeds will be 14 KB larger than with Rust $RUST and its rust-src."
  fi
  trunk "$@"
)

is_root() { [ "$(id -u)" = 0 ]; }

# Whether apt offers a package. Ubuntu has no chromium or firefox-esr, and macOS no apt.
apt_offers() {
  has apt-get || return 1
  if is_root && [ -z "${APT_IS_FRESH:-}" ]; then
    apt-get update -qq >&2 && APT_IS_FRESH=1
  fi
  # A name that only a stub provides has no candidate, and would bring in snapd.
  [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]
}

# Only for browsers and fonts, which bring no service, and only as root.
apt_install() {
  is_root && apt_offers "$1" || return 1
  say "Installing $*"
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

# The first of these names or paths that runs. Ubuntu has stubs that only ask for a snap.
find_program() {
  for name in "$@"; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && break
  done || true
}

find_chromium() {
  local playwrights
  playwrights=$(node -p 'require("@playwright/test").chromium.executablePath()')
  find_program chromium google-chrome google-chrome-stable chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    /Applications/Chromium.app/Contents/MacOS/Chromium "$playwrights"
}

need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  if [ -z "$CHROMIUM" ]; then
    apt_install chromium chromium-driver fonts-liberation || playwright install --no-shell chromium >&2 || true
    CHROMIUM=$(find_chromium)
  fi
  [ -n "$CHROMIUM" ] ||
    stop "No Chrome or Chromium was found. Install one, or set CHROMIUM to its program and CHROMEDRIVER to its driver."
}

major_version() { "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9]*\).*/\1/p'; }

# Rust's tests for WebAssembly run in CHROMIUM where it has a driver, and else in Node.
need_wasm_runner() {
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner
  if [ -z "${CHROMEDRIVER:-}" ] && [ "$(major_version chromedriver)" = "$(major_version "$CHROMIUM")" ]; then
    CHROMEDRIVER=$(find_program chromedriver)
  fi
  if [ -z "${CHROMEDRIVER:-}" ]; then
    say "Rust's WebAssembly tests run in Node. For the browser, set CHROMEDRIVER to a driver that matches CHROMIUM."
    return
  fi
  export CHROMEDRIVER WASM_BINDGEN_USE_BROWSER=1 WASM_BINDGEN_TEST_WEBDRIVER_JSON=$CACHE/webdriver.json
  node --input-type=module >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON" -e '
    import { chromiumOptions } from "./scripts/browsers.js";
    const { executablePath: binary, args } = chromiumOptions;
    console.log(JSON.stringify({ "goog:chromeOptions": { binary, args } }));'
}

# Tests that need Firefox, MediaWiki or the smallest build are skipped, loudly, where those cannot be had. Not in CI.
do_without() {
  [ -z "${CI:-}" ] || stop "$*"
  say "$* Its tests are skipped."
}

need_lean_modules() {
  can_rebuild_std && return
  do_without "This Rust cannot rebuild its standard library, on which an embed's size depends."
  export STOCK_STD=1
}

find_firefox() { find_program firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }

need_firefox() {
  export FIREFOX=${FIREFOX:-$(find_firefox)}
  if [ -z "$FIREFOX" ] && apt_install firefox-esr; then FIREFOX=$(find_firefox); fi
  [ -n "$FIREFOX" ] || do_without "Firefox was not found. Install it, or set FIREFOX to its program."
}

need_mediawiki() {
  local unpacked=$CACHE/wiki
  if [ -z "${MEDIAWIKI:-}" ]; then
    if [ ! -x "$unpacked/php" ] && apt_offers mediawiki; then
      say "Unpacking MediaWiki and PHP into $unpacked"
      scripts/unpack-wiki "$unpacked" >&2 || true
    fi
    [ ! -x "$unpacked/php" ] || export MEDIAWIKI=$unpacked/usr/share/mediawiki PHP=$unpacked/php
  fi
  [ -n "${MEDIAWIKI:-}" ] ||
    do_without "MediaWiki was not found. Set MEDIAWIKI to a copy of it, and have PHP with SQLite on PATH."
}
