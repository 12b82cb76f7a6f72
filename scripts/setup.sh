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
export PATH="$CACHE/wasm-bindgen-$WASM_BINDGEN/bin:$CACHE/rust-$RUST/bin:$CACHE/bin:$CACHE/node_modules/.bin:$PWD/node_modules/.bin:$PATH"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
stop() { say "$*"; exit 1; }
has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }

need_build_tools() {
  has npm || stop "Install Node.js 20.16 or later, with npm."
  if ! has_wasm_target; then
    if has micromamba; then
      say "Installing Rust $RUST for WebAssembly, Trunk and Binaryen from conda-forge"
      micromamba create -q -y -p "$CACHE/rust-$RUST" -c conda-forge "rust=$RUST" \
        "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" "binaryen=$BINARYEN" >&2
      hash -r
    elif has rustup; then
      say "Adding Rust's WebAssembly target"
      perl -e 'alarm 300; exec @ARGV' rustup target add wasm32-unknown-unknown || true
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
  # Trunk is kept from downloading its own tools, which keeps its cargo offline too.
  cargo fetch --locked
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --ignore-scripts >&2
  fi
}

# Installs Debian packages as root; anyone else is told the command. Returns whether it did.
apt_install() {
  if has apt-get && [ "$(id -u)" = 0 ]; then
    say "Installing $*"
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
  else
    say "Missing. On Debian, run: sudo apt-get install --no-install-recommends $*"
    return 1
  fi
}

find_program() { for name in "$@"; do command -v "$name" && break; done || true; }

# Set CHROMIUM and CHROMEDRIVER to use a browser that is not on PATH.
need_chromium() {
  local names=(chromium chromium-browser google-chrome)
  if [ -z "${CHROMIUM:-$(find_program "${names[@]}")}" ] || [ -z "${CHROMEDRIVER:-$(find_program chromedriver)}" ]; then
    apt_install chromium chromium-driver fonts-liberation
  fi
  export CHROMIUM=${CHROMIUM:-$(find_program "${names[@]}")}
  export CHROMEDRIVER=${CHROMEDRIVER:-$(find_program chromedriver)}
}

# The tests that need these two are skipped, loudly, where they cannot be had. In CI they must run.
need_firefox() {
  [ -n "${FIREFOX:-$(find_program firefox-esr firefox)}" ] || apt_install firefox-esr || [ -z "${CI:-}" ]
  export FIREFOX=${FIREFOX:-$(find_program firefox-esr firefox)}
}

need_mediawiki() {
  export MEDIAWIKI=${MEDIAWIKI:-/usr/share/mediawiki}
  # micro-httpd only stands in for the web server that the package asks for.
  { [ -d "$MEDIAWIKI" ] && has rsvg-convert && php -r 'exit(extension_loaded("pdo_sqlite") ? 0 : 1);'; } ||
    apt_install mediawiki micro-httpd php-cli php-cgi php-sqlite3 librsvg2-bin ||
    { [ -z "${CI:-}" ] && MEDIAWIKI=""; }
}
