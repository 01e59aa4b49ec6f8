# shellcheck shell=bash
# Makes .venv and installs the game into it. Sourced by scripts/run and scripts/test.
# Set PYTHON to choose the interpreter that a new .venv is made from.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv
case $OSTYPE in
    msys* | cygwin*) bin=$venv/Scripts ;;
    *) bin=$venv/bin ;;
esac

fail() {
    printf '%s\n' "$@" >&2
    exit 2
}

is_a_pi() {
    grep -qs "Raspberry Pi" /proc/cpuinfo
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
    local candidates=(python3 python python3.14 python3.13 python3.12 python3.11) python
    # Only the system's own Python sees the lgpio that apt installs.
    if is_a_pi; then candidates=(/usr/bin/python3 "${candidates[@]}"); fi
    if [ -n "${PYTHON:-}" ]; then candidates=("$PYTHON"); fi
    for python in "${candidates[@]}"; do
        if is_recent "$python"; then
            echo "$python"
            return
        fi
    done
    fail "Fire Tank needs Python 3.11 or newer, and found $("${candidates[0]}" -V 2>/dev/null || echo none)." \
        "Install one, or name it: PYTHON=/path/to/python3 $0"
}

make_venv() {
    local python options=(--clear)
    python=$(find_python) || exit
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        fail "$python cannot make a virtual environment." \
            "On Debian, Ubuntu or Raspberry Pi OS: sudo apt install python3-venv"
    if is_a_pi; then options+=(--system-site-packages); fi
    echo "Making $venv" >&2
    "$python" -m venv "${options[@]}" "$venv" || fail "Could not make $venv."
}

install_game() {
    local extras=$1 advice="Check the network connection, and try again."
    if is_a_pi; then
        extras=pi${extras:+,$extras}
        advice="Check the network, and run: sudo apt install python3-pygame python3-evdev python3-lgpio"
    fi
    echo "Installing Fire Tank and what it needs" >&2
    (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check \
        --editable ".${extras:+[$extras]}" >&2) || fail "Installing failed." "$advice"
}

# Everything that, when it changes, calls for installing again.
recipe() {
    echo "$root"
    "$bin/python" -V 2>/dev/null || true
    cat "$root/setup.cfg"
}

# Usage: prepare_venv [EXTRA]
prepare_venv() {
    local extra=${1:-}
    local stamp=$venv/installed${extra:+-$extra}
    if [ -f "$stamp" ] && [ "$(recipe)" = "$(cat "$stamp")" ]; then return; fi
    if ! is_recent "$bin/python" || ! "$bin/python" -c 'import pip' 2>/dev/null; then make_venv; fi
    install_game "$extra"
    recipe | tee "$venv/installed" >"$stamp"
}
