# This starter borrows the demo's screens, without the parts that only the demo has.
# cut(FILE PATTERNS...) removes each match, and cut_lines removes each line that has one.
cut_lines(src/screens/title.cpp "secret" "challenge" "link")
cut(src/screens/title.cpp ", OpenChallenge")

cut(src/screens/menu.cpp " DailyRun, OpenChallenge, Endless," " OpenHelp,")
cut_lines(src/screens/menu.cpp "challenge" "[Hh]elp" "Daily" "has_won" "Endless")

cut(src/screens/playing.cpp ", DailyOver" ", Endless, Lessons, DailyRun" " // each arena has its own"
    " // a jump goes on[^\n]*")
cut_lines(src/screens/playing.cpp "challenge" "hud")

cut_lines(src/screens/events/run.hpp "Endless" "Lessons" "Daily")
cut(src/game/context.hpp "\n    // The link[^;]*;\n")
cut_lines(src/game/context.hpp "Daily")
cut_lines(src/game/run.hpp "lessons" "daily" "[Rr]ival" "date.hpp")
cut(src/game/run_saver.cpp "Run daily_run[^;]*;\n}\n\n" "    if \\(run.kind == RunKind::daily\\) {[^}]*}[^}]*}\n")
cut_lines(src/game/run_saver.cpp "daily" "lessons" "is_todays_")
cut_lines(src/game/run_saver.hpp "daily")
