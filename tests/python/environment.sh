# shellcheck shell=sh
# Sourced from the project's root. Makes a Python environment under build/, and sets $python.
# Debian has neither Gymnasium nor ruff, so those need micromamba; $complete says if it was found.
. cmake/packages.sh
need_build_packages make

PYTHONPYCACHEPREFIX=$PWD/build/python/bytecode
export PYTHONPYCACHEPREFIX
mkdir -p build/python

if command -v micromamba >/dev/null; then
    complete=yes
    environment=$PWD/build/python/conda
    packages='python=3.12 pip setuptools wheel python-build cffi tqdm numpy gymnasium distributed'
    packages="$packages pytest ruff mypy"
    # The tests and the linters may start together.
    (
        flock 9
        [ "$(cat "$environment/.packages" 2>/dev/null)" != "$packages" ] || exit 0
        echo "Installing from conda-forge: $packages" >&2
        # shellcheck disable=SC2086
        micromamba create -q -y -p "$environment" -c conda-forge $packages
        echo "$packages" >"$environment/.packages"
    ) 9>build/python/lock
elif [ -n "${CI-}" ]; then
    echo "micromamba is not on PATH, and CI may leave nothing out." >&2
    exit 1
else
    complete=
    environment=$PWD/build/python/debian
    need_packages python3-dev python3-venv python3-wheel python3-cffi python3-tqdm python3-numpy \
        python3-build python3-distributed python3-pytest
    [ -x "$environment/bin/pip" ] || /usr/bin/python3 -m venv --system-site-packages "$environment"
fi
python=$environment/bin/python

# is_complete WHAT: succeeds with the full environment, and otherwise says what is left out.
is_complete() {
    [ -n "$complete" ] && return
    echo "Left out: $1. Put micromamba on PATH to include them." >&2
    return 1
}

# pip_install ARGUMENT...: installs the package alone, with the environment's own build tools.
pip_install() {
    PIP_ROOT_USER_ACTION=ignore "$python" -m pip install --quiet --disable-pip-version-check \
        --no-build-isolation --no-index --no-deps --force-reinstall "$@"
}

# Makes the source distribution, builds the wheel from that alone, and installs the wheel.
install_package() {
    rm -rf build/python/dist examples/python/src/rulebook.egg-info
    "$python" -m build --no-isolation --outdir build/python/dist examples/python \
        >build/python/build.log 2>&1 || { cat build/python/build.log >&2 && return 1; }
    pip_install build/python/dist/*.whl
}
