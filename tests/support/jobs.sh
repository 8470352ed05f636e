# shellcheck shell=sh
# Sourced by tests/run and .ci/run.

# run_jobs LOGS JOBS COMMAND...: runs `COMMAND JOB` for each word of JOBS, one on each processor.
# It prints a line for each, with the log of any that fails, and fails if one does.
run_jobs() (
    logs=$1 names=$2
    shift 2
    mkdir -p "$logs"
    # shellcheck disable=SC2016,SC2086
    printf '%s\n' $names | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I '{}' sh -c '
        job=$1 log=$0/$1.log start=$(date +%s)
        shift
        if "$@" "$job" >"$log" 2>&1; then
            echo "passed  $job ($(($(date +%s) - start)) s)"
            sed -n "/^Left out:/p" "$log"
        else
            cat "$log"
            echo "FAILED  $job: see $log"
            exit 1
        fi' "$logs" '{}' "$@"
)
