# shellcheck shell=sh
# Sourced by the project's scripts, so that each can set up a fresh machine.

# patient_apt ARGUMENT...: runs apt-get as root, and waits up to 15 minutes for another program's
# lock. Apt's own DPkg::Lock::Timeout covers neither the lock on its lists nor that on its archives.
patient_apt() (
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    for try in $(seq 450); do
        # With flock, suites that run side by side take turns.
        said=$($as_root flock /var/lib/apt \
            env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" 2>&1) && return
        case $said in
        *'Could not get lock'* | *'locked by another process'*) ;;
        *) break ;;
        esac
        [ "$try" != 1 ] || echo "Waiting for another program to release apt's lock." >&2
        sleep 2
    done
    echo "$said" >&2
    return 1
)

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
    # The lists may be good enough although one source could not be reached.
    patient_apt update || true
    # shellcheck disable=SC2086
    patient_apt install -y --no-install-recommends $missing && return 0
    echo "That failed. As root, run: apt-get install$missing" >&2
    return 1
)

# need_build_packages [PACKAGE...]: the same, with what every build needs.
need_build_packages() {
    need_packages gcc libc6-dev cmake ninja-build "$@"
}
