# shellcheck shell=bash
# What the checks of forks share.
# shellcheck source=tests/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# generate NAME FOLDER [STARTER]
generate() { cmake -DNAME="$1" -DDIR="$2" ${3:+"-DSTARTER=$3"} -P "$root/cmake/NewGame.cmake"; }

# Prints the path of a program that the release build has made from tests/forks/make_forks's forks.
built_fork() {
    [[ -d $root/build/release/forks/$1 ]] || fail "configure the release build with FORKS, as .ci/run does"
    quietly cmake --build "$root/build/release" --target "$1"
    echo "$root/build/release/forks/$1/$1"
}
