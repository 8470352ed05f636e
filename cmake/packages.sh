# shellcheck shell=sh
# Sourced by the project's scripts, so that each can set up a fresh machine.

# need_packages PACKAGE...: installs the Debian packages that are missing, or names them elsewhere.
need_packages() (
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return 0
    fi
    missing=
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing the missing Debian packages:$missing" >&2
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    # Suites run side by side, and apt does not wait for its own lock.
    # shellcheck disable=SC2016,SC2086
    $as_root flock /var/lib/apt sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "$@" >/dev/null' sh $missing >&2 && return 0
    echo "That failed. As root, run: apt-get install$missing" >&2
    return 1
)

# need_build_packages [PACKAGE...]: the same, with what every build needs.
need_build_packages() {
    need_packages gcc libc6-dev cmake ninja-build "$@"
}
