# shellcheck shell=bash
# Finds what the scripts need, and installs what is missing. Sourced from the repository's root.

source scripts/lib/node.sh

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# install WHAT APT_PACKAGE BREW_ARGUMENT...
install() {
  local what=$1 package=$2 as_root=(env)
  shift 2
  if has apt-get && { [[ $EUID == 0 ]] || has sudo; }; then
    [[ $EUID == 0 ]] || as_root=(sudo)
    say "$what is missing, so installing it: apt-get install $package"
    # One unreachable source is no reason to give up on the rest.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package" >&2 && return
  elif has brew; then
    say "$what is missing, so installing it: brew install $*"
    brew install "$@" >&2 && return
  fi
  fail "$what is missing. Install it (apt-get install $package, or brew install $*), and run this again."
}

need_program() { has "$1" || install "$1" "$1" "$1"; }

need_toolchains() {
  has cargo || fail "Rust is missing. Install 1.95 or later from https://rustup.rs, and run this again."
  need_node
  has cc || install "A C compiler" build-essential gcc
}

need_postgres() { has initdb || has_packaged_postgres "" || install Postgres postgresql postgresql@17; }

# Looks where the server does: has_packaged_postgres ROOT
has_packaged_postgres() {
  local found
  for found in "${SNEAKY_TOWN_POSTGRES_BIN:-}/initdb" "$1"/usr/lib/postgresql/*/bin/initdb \
    "$1"/usr/{lib64,lib}/pgsql/*/bin/initdb "$1"/usr/pgsql-*/bin/initdb \
    "$1"{/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin/initdb \
    "$1"/Applications/Postgres.app/Contents/Versions/*/bin/initdb; do
    [[ -x $found ]] && return
  done
  return 1
}

# Debian keeps it off the PATH of all but root.
need_nginx() {
  PATH=$PATH:/usr/sbin
  need_program nginx
}

# Sets CHROMIUM for the browser tests. Homebrew's Chromium is unsigned and macOS will not run it, so
# there it is Chrome that is installed.
need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || CHROMIUM=$(working_chromium) || {
    install Chromium chromium --cask google-chrome
    need_headless_shell
    CHROMIUM=$(working_chromium) || fail "no Chromium or Chrome here will run. Set CHROMIUM to one that does."
  }
  export CHROMIUM
}

# The browser tests take a third less time in it, but can do without.
need_headless_shell() {
  ! has apt-get || (install "Chromium's headless shell" chromium-headless-shell) || true
}

working_chromium() {
  local found
  for found in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" /Applications/Chromium.app/Contents/MacOS/Chromium; do
    "$found" --version &>/dev/null && command -v "$found" && return
  done
  return 1
}

# Docker Compose, as the plugin or as the older program.
compose() {
  if docker compose version &>/dev/null; then
    docker compose "$@"
  else
    need_program docker-compose
    docker-compose "$@"
  fi
}

# Tools that no system package has go here.
tools=$PWD/target/tools
PATH=$PATH:$tools/bin:$tools/python/bin

need_cargo_deny() {
  has cargo-deny && return
  say "cargo-deny is missing, so installing it in $tools"
  if has micromamba && micromamba create --quiet --yes --prefix "$tools/conda" --channel conda-forge cargo-deny >&2; then
    mkdir -p "$tools/bin" && ln -sf "$tools/conda/bin/cargo-deny" "$tools/bin/"
  else
    cargo install --locked --debug --root "$tools" cargo-deny
  fi
}

# need_python_tool NAME VERSION
need_python_tool() {
  [[ -x $tools/python/bin/$1 ]] && return
  python3 -c 'import ensurepip' 2>/dev/null || install "Python's venv" python3-venv python
  say "$1 is missing, so installing it in $tools"
  python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check "$1==$2"
}

# The path of a program that cargo has built: built PROFILE NAME
built() { echo "$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/$1/$2"; }

# A debug build that shares its work with `cargo test`: debug_build --bin NAME...
# Naming a test, here the smallest, turns on the same features in every library.
debug_build() { cargo build --locked --workspace --test trainer "$@"; }
