# shellcheck shell=bash
# What the checks share. Each needs a release build, and stops at its first fault.
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
name=$(sed -n 's/^project(\([^ ]*\) .*/\1/p' "$root/CMakeLists.txt")
title=$(sed -n 's/^add_game(TITLE "\([^"]*\)".*/\1/p' "$root/CMakeLists.txt")
program=$root/build/release/$name
script=$root/tests/script.txt
shots=$root/build/screenshots # for a person to look at
temporary=$(mktemp -d)
work="$temporary/Zoë и 游戏"
mkdir -p "$work" "$shots"
cd "$work" || exit

started=() # process ids
finish() {
    if ((${#started[@]})); then kill "${started[@]}" 2>/dev/null || true; fi
    wait
    rm -rf "$temporary"
}
trap finish EXIT

fail() { echo "FAILED: $*" >&2 && exit 1; }

# Runs a command, and shows what it printed only if it fails.
quietly() { "$@" >"$temporary/log" 2>&1 || { tail -n 60 "$temporary/log" >&2 && fail "$*"; }; }

# Tries a command until it succeeds, for half a minute at most.
eventually() {
    for _ in {1..300}; do "$@" >/dev/null 2>&1 && return || sleep 0.1; done
    fail "waited in vain for: $*"
}

# from_conda FOLDER PACKAGE installs it once, and sets `prefix`. Without micromamba it ends the check with
# status 77, which .ci/run lists as skipped. So call it after all that can do without.
from_conda() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/$1
    [[ ! -d $prefix/conda-meta ]] || return 0
    command -v micromamba >/dev/null || { echo "skipped: what needs $2, since micromamba isn't installed" && exit 77; }
    quietly micromamba create -y -p "$prefix" -c conda-forge "$2"
}

# The trace of the script, first as it is and then with the bot, if there is one, playing on.
trace_of() {
    "$@" --headless --trace --play "$script"
    "$@" --headless --trace --play "$script" --autopilot --seed 5 --steps 30000
}

# plays_the_same WHAT COMMAND...
plays_the_same() {
    trace_of "$program" >"$temporary/expected"
    trace_of "${@:2}" | tr -d '\r' >"$temporary/found"
    grep -q '^end step=30000 ' "$temporary/expected" || fail "the script doesn't play to its end"
    diff "$temporary/expected" "$temporary/found" || fail "$1 plays another game"
    echo "ok: $1 plays to $(tail -n 1 "$temporary/found")"
}

# has_notices PLATFORM FOLDER OTHERS... looks for a licence for each library that the cross build linked.
has_notices() {
    local linked library
    linked=$(ninja -C "$root/build/$1" -t commands "$name" | grep -oE 'prefix/lib/lib[A-Za-z0-9_]+\.a' |
        sed -E 's/.*lib\/lib//; s/(static|file|16|main)?\.a//; s/_/-/; s/^z$/zlib/' | sort -u)
    [[ $linked == *freetype* ]] || fail "the libraries of $1 weren't found: $linked"
    for library in $linked tomlplusplus cli11 utfcpp "${@:3}"; do
        [[ $(find "$2" -iname "*$library*" -size +0) ]] || fail "the $1 package has no licence for $library"
    done
    grep -q FreeType "$2/CREDITS.txt" || fail "the $1 package doesn't credit FreeType"
    echo "ok: it has a licence for each of its $(wc -w <<<"$linked") libraries, and for its runtime"
}

# Copies the project, without its builds, to a new folder.
copy_project() {
    mkdir -p "$1"
    tar -C "$root" --exclude=./build --exclude=./.git --exclude=./compile_commands.json -c . | tar -C "$1" -x
}

commit() { git -C "$1" add -A && git -C "$1" -c user.name=check -c user.email=check@example.invalid commit -q -m check; }
# The same, as a git repository.
commit_copy() { copy_project "$1" && git -C "$1" init -q && commit "$1"; }

# build_project FOLDER [CMAKE OPTIONS...]
build_project() {
    (cd "$1" && export CCACHE_BASEDIR=$PWD && quietly cmake --preset release -DSTRICT_WARNINGS=ON "${@:2}" &&
        quietly cmake --build --preset release --parallel "$(nproc)")
}

# cross_build_recipes PLATFORM builds the fork that has followed the recipes, one of which adds a library.
cross_build_recipes() {
    quietly cmake "$root/build/$1" -DFORKS="$root/build/forks/recipes"
    quietly cmake --build "$root/build/$1" --target recipes
    quietly cmake "$root/build/$1" -DFORKS=
}

# start_display WIDTHxHEIGHT
start_display() {
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp 3>"$temporary/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$temporary/display"
    DISPLAY=:$(<"$temporary/display")
    export DISPLAY
    openbox --startup "touch $temporary/openbox" >/dev/null 2>&1 &
    started+=($!)
    eventually test -e "$temporary/openbox"
}
