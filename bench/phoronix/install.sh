#!/bin/sh
# Builds nqueens for the Phoronix Test Suite, which runs this in the test's own folder. If link.sh
# linked the profile into the suite, the source is found by following that link. If you copied the
# profile instead, set NQUEENS_SOURCE to the top of the source tree.
profile=$(dirname "$(realpath "$0")")

rm -rf build &&
    meson setup build "${NQUEENS_SOURCE:-$profile/../..}" -Dtests=disabled &&
    ninja -C build nqueens &&
    install "$profile/run.sh" nqueens
echo $? >~/install-exit-status
