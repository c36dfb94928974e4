# shellcheck shell=bash
# Sourced by every step, from the top of the checkout.
set -euo pipefail
source scripts/setup.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect OUTPUT COMMAND...: the command succeeds, and prints exactly that.
expect() {
    local wanted=$1 output
    shift
    output=$("$@") || fail "$* ended with status $?"
    [[ $output == "$wanted" ]] || fail "$* printed '$output', not '$wanted'"
}

# shellcheck disable=SC2034 # a Meson option, for steps that hardly run a kernel
unused_kernels=unused_kernels=portable,avx2,avx512,avx512_bitalg

# configure_sanitized FOLDER SANITIZERS [MESON OPTION...]: skips kernels that this CPU cannot run.
configure_sanitized() {
    local unused=
    grep --quiet avx512 /proc/cpuinfo || unused=avx512,avx512_bitalg
    configure "$1" -Dbuildtype=debugoptimized -Db_sanitize="$2" -Dunused_kernels=$unused "${@:3}"
}

# run_tests FOLDER [MESON TEST OPTION...]
run_tests() {
    compile "$1"
    meson test --no-rebuild --print-errorlogs -C "$@"
}

# conda_create FOLDER PACKAGE...
conda_create() {
    command -v micromamba >/dev/null || fail "this step needs micromamba"
    # Steps take turns, since they share its cache of packages.
    quietly flock .ci micromamba create --yes --override-channels --channel conda-forge --prefix "$@"
}

# copy_checkout FOLDER: the files that git tracks, as they are now, in a repository of their own.
copy_checkout() {
    need git
    mkdir -p "$1"
    git ls-files -z | tar --create --null --files-from - | tar --extract --directory "$1"
    git -C "$1" init --quiet
    git -C "$1" add --all
    git -C "$1" -c user.name=ci -c user.email= commit --quiet --message "Copy the checkout"
}

# check_hwloc PROGRAM PREFIX: it uses the hwloc under that prefix, and places threads with it.
check_hwloc() {
    grep "libhwloc.* => $2/" <<<"$(ldd "$1")" || fail "$1 uses another hwloc"
    expect 2279184 "$1" 15 --pin compact --threads 1
    grep --quiet '"cpu_list":"1"' <<<"$(taskset -c 1 "$1" info --json)" || fail "it ignores taskset"
}
