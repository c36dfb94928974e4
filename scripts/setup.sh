# shellcheck shell=bash
# Sourced by the other scripts: installs what they lack, and builds.
# Everything here writes to standard error, and leaves standard input unread.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this one
build_packages=(gcc libc6-dev meson ninja-build pkg-config libhwloc-dev libjansson-dev)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# The tools that users need are found by what they do, so that a copy from conda or from a
# module system serves. For any other Debian package, dpkg knows.
present() {
    case $1 in
    gcc) command -v "${CC:-cc}" ;;
    libc6-dev) "${CC:-cc}" -E -include pthread.h -x c /dev/null ;;
    meson | pkg-config) command -v "$1" ;;
    ninja-build) command -v ninja ;;
    libhwloc-dev) pkg-config --exists hwloc ;;
    libjansson-dev) pkg-config --exists jansson ;;
    libcriterion-dev) pkg-config --exists criterion ;;
    *) [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1") == installed ]] ;;
    esac &>/dev/null
}

# apt_update APT-GET...: one stale source fails it, though the others may hold all that is needed.
apt_update() { quietly "$@" update || true; }

# private_apt ARGUMENT...: apt-get with the current folder's sources.list and lists, for downloads.
# The system stays as it is: adding an architecture to it would force an upgrade of its libc.
private_apt() {
    mkdir -p lists/partial sources.list.d
    apt-get -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/sources.list.d" \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o APT::Architectures=amd64,arm64 "$@"
}

apt_install() {
    command -v apt-get >/dev/null || return
    echo "Installing with apt-get: $*"
    # apt fails if another script is using it, so ours take turns.
    local apt=(as_root flock --close /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get)
    apt_update "${apt[@]}"
    quietly "${apt[@]}" install --yes --no-install-recommends "$@"
}

explain_missing() {
    cat <<END
Missing, by their Debian names: $*
Install them, and try again. Elsewhere the packages are:
  Fedora    gcc meson pkgconf hwloc-devel jansson-devel
  RHEL      the same, with the CodeReady Builder repository enabled
  Arch      gcc meson pkgconf hwloc jansson
  no root   see "In a home folder" in docs/install.md
The tests also need Criterion.
END
}

# need PACKAGE...: installs those of the Debian packages that are missing.
need() {
    local package missing=()
    for package; do
        present "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    apt_install "${missing[@]}" && return
    explain_missing "${missing[@]}"
    return 2
} >&2 </dev/null

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    echo "$output" >&2
    return 2
}

# configure FOLDER [MESON OPTION...]: sets up a build folder, or applies the options to it.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        quietly meson setup "$@" "$folder" "$root"
    elif (($#)); then
        quietly meson configure "$@" "$folder"
    fi
}

# compile FOLDER [TARGET...]
compile() {
    quietly ninja -j "$(nproc)" -C "$@"
}
