#!/bin/sh
# Takes one measurement. The log gets its table, and then the "Score:" line that the suite looks for
# (see results-definition.xml).
build/nqueens bench "$@" --csv results.csv >"${LOG_FILE:?}" 2>&1 &&
    LC_ALL=C awk -F , '
        { gsub(/"[^"]*"/, "") } # quoted text may hold commas
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == "score") column = i }
        NR == 2 && column { score = $column + 0 }
        END {
            if (!score) exit 2
            printf "Score: %.3f million solutions per second\n", score / 1e6
        }' results.csv >>"$LOG_FILE"
echo $? >~/test-exit-status
