# shellcheck shell=bash
# What the tutorial's checks share: following a page, and driving the window that results.
# shellcheck source=tests/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

lessons=$root/src/lessons
copy_project pushdown # with no git, like the site's zip
start_display 800x600

# block CHAPTER COMMENT [N] prints the Nth block of code that has that comment above it.
block() {
    awk -v comment="<!-- $2 -->" -v n="${3:-1}" '$0 == comment && ++seen == n { getline; inside = 1; next }
        /^```$/ { inside = 0 } inside; END { exit seen < n }' "$lessons/$1/README.md"
}

# follow FOLDER CHAPTER [N] runs the page's Nth block of commands in that folder.
follow() {
    local commands
    commands=$(block "$2" run "${3:-1}")
    (cd "$1" && CMAKE_GENERATOR='' quietly bash -ec "$commands")
}

# Makes the edits of the diff that it reads, in that file.
edit() {
    python3 -c '
import pathlib, sys
file = pathlib.Path(sys.argv[1])
text = file.read_text()
for hunk in sys.stdin.read().split("@@\n"):
    before, after = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != sign) for sign in "+-")
    assert before and text.count(before) == 1, before
    text = text.replace(before, after)
file.write_text(text)' "$1"
}

has_stack() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }
press() { xdotool key "$1" && eventually has_stack "$2"; }
hold() { xdotool keydown "$1" && sleep 0.4 && xdotool keyup "$1"; }
# shoot NAME [AREA]
shoot() { sleep 0.3 && import -window "$window" -crop "${2:-640x360+0+0}" +repage "$1.png"; }
alike() { [[ $(identify -format '%#' "$1.png") == "$(identify -format '%#' "$2.png")" ]]; }
# Whether that area now differs from the picture of that name.
has_changed() { shoot now "${2:-}" && ! alike "$1" now; }

# open_window FOLDER PROGRAM FIRST_SCREEN
open_window() {
    (cd "$1" && exec "$2") 2>said &
    game=$!
    started+=("$game")
    eventually xdotool search --onlyvisible --name "^$3\$"
    window=$(xdotool search --onlyvisible --name "^$3\$")
    xdotool windowactivate --sync "$window"
}
# end_with KEY
end_with() {
    xdotool key "$1"
    eventually test ! -e "/proc/$game/exe"
    wait "$game" || fail "$1 ended the program with status $?"
}
