# shellcheck shell=sh
# Sourced from the top of the project: installs the locked npm packages and puts them on the path.
. cmake/packages.sh
command -v npm >/dev/null || need_packages nodejs npm

# The tests and the linters may start side by side.
(
    flock 9
    if ! cmp -s tests/javascript/package-lock.json tests/javascript/node_modules/installed-lock.json; then
        npm ci --prefix tests/javascript --no-audit --no-fund
        cp tests/javascript/package-lock.json tests/javascript/node_modules/installed-lock.json
    fi
) 9<tests/javascript/tools.sh
PATH=$PWD/tests/javascript/node_modules/.bin:$PATH

# find_chromium: exports CHROMIUM, the path of the browser, unless it is set already.
find_chromium() {
    if [ -z "${CHROMIUM-}" ]; then
        command -v chromium >/dev/null || need_packages chromium
        CHROMIUM=$(command -v chromium)
    fi
    export CHROMIUM
}

# check_style FOLDER...: runs ESLint and Prettier.
check_style() {
    eslint --config tests/javascript/eslint.config.js --max-warnings 0 "$@"
    prettier --config tests/javascript/prettier.json --ignore-path tests/javascript/prettier.ignore \
        --check "$@"
}
