# shellcheck shell=sh
# Sourced from the top of the project: installs the locked npm packages and puts them on the path.
. cmake/packages.sh
command -v npm >/dev/null || need_packages nodejs npm

# The tests and the linters may start side by side.
(
    flock 9
    if ! cmp -s tests/web/package-lock.json tests/web/node_modules/installed-lock.json; then
        npm ci --prefix tests/web --no-audit --no-fund
        cp tests/web/package-lock.json tests/web/node_modules/installed-lock.json
    fi
) 9<tests/web/tools.sh
PATH=$PWD/tests/web/node_modules/.bin:$PATH
