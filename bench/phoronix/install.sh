#!/bin/sh
# The suite runs this in the test's own folder. It builds the source tree that holds the
# profile, so link the profile into the suite; or copy it, and set NQUEENS_SOURCE.
profile=$(dirname "$(realpath "$0")")

rm -rf build &&
    meson setup build "${NQUEENS_SOURCE:-$profile/../..}" -Dtests=disabled &&
    ninja -C build nqueens &&
    install "$profile/run.sh" nqueens
echo $? >~/install-exit-status
