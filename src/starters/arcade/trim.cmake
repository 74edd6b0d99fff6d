# This starter borrows the demo's screens, without the parts that only the demo has.
# cut(FILE PATTERNS...) removes each match, and cut_lines removes each line that has one.
cut_lines(src/screens/title.cpp "secret" "challenge" "link")
cut(src/screens/title.cpp ", OpenChallenge")

cut(src/screens/menu.cpp " DailyRun, OpenChallenge, Endless," " OpenHelp,")
cut_lines(src/screens/menu.cpp "challenge" "[Hh]elp" "[Dd]aily" "has_won" "Endless")

cut(src/screens/playing.cpp ", Victory, DailyOver" ", Endless, Lessons, DailyRun" " // each arena has its own")
cut_lines(src/screens/playing.cpp "challenge" "hud" "Victory")

cut_lines(src/screens/events/run.hpp "Endless" "Lessons" "Daily" "Victory")
cut(src/game/context.hpp "\n    // The link[^;]*;\n")
cut_lines(src/game/context.hpp "Daily")
cut_lines(src/game/run.hpp "lessons" "daily" "[Rr]ival" "date.hpp")
cut(src/game/run_saver.cpp "Run daily_run[^;]*;\n}\n\n" "// Each time[^}]*}[^}]*}\n\n")
cut_lines(src/game/run_saver.cpp "daily" "lessons")
cut_lines(src/game/run_saver.hpp "daily" "Rival")
