#!/bin/sh
# Runs one measurement, and logs its table and the line that results-definition.xml reads.
build/nqueens bench "$@" --json results.json >"${LOG_FILE:?}" 2>&1 &&
    LC_ALL=C awk '$1 == "\"score\":" {
        printf "Score: %.3f million solutions per second\n", $2 / 1e6
    }' results.json >>"$LOG_FILE"
echo $? >~/test-exit-status
