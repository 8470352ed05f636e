# shellcheck shell=sh
# Sourced from the project's root. Puts dotnet on PATH, or else ends the script that sourced it.
. cmake/packages.sh

# Debian has no .NET. Version 8 is the last whose SDK can target .NET Standard 2.1 with no download.
sdk=dotnet-sdk=8.0
environment=$PWD/build/csharp/conda
if command -v micromamba >/dev/null; then
    if [ "$(cat "$environment/.packages" 2>/dev/null)" != $sdk ]; then
        echo "Installing from conda-forge: $sdk" >&2
        micromamba create -q -y -p "$environment" -c conda-forge $sdk
        echo $sdk >"$environment/.packages"
    fi
    # Nothing comes from NuGet's gallery, so the only source of packages is our own folder.
    mkdir -p build/csharp/packages
    export DOTNET_ROOT="$environment/lib/dotnet" RestoreSources="$PWD/build/csharp/packages"
    PATH=$DOTNET_ROOT:$PATH
elif ! command -v dotnet >/dev/null; then
    if [ -n "${CI-}" ]; then
        echo "Neither micromamba nor dotnet is on PATH, and CI may leave nothing out." >&2
        exit 1
    fi
    echo "Left out: C#. Put dotnet or micromamba on PATH to include it." >&2
    exit 0
fi

# The tools must not report home, keep servers running, or write outside build/.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 NuGetAudit=false
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
export DOTNET_CLI_HOME="$PWD/build/csharp/home" DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_NOLOGO=1 DOTNET_LTTNG=0
