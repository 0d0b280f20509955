# shellcheck shell=bash
# What the scripts have in common. Source it; it prints only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=${ADJUTANT_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build
default_build=$build
preset=default

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    libwxgtk3.2-dev libgtk-3-dev libsqlitecpp-dev libsqlite3-dev libcairo2-dev libpango1.0-dev libgdk-pixbuf-2.0-dev
    libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev libutf8proc-dev
    libzip-dev libexpat1-dev libxlsxwriter-dev libmd4c-dev libmd4c-html0-dev libboost1.81-dev libqrcodegencpp-dev esbuild
    fonts-linuxlibertine fonts-dejavu-core
)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev xvfb xauth poppler-utils curl jq zip)
browser_packages=(chromium)
# From version 22, clang-tidy passes over the system's headers, which makes it three times as quick here.
lint_packages=(git clang-format-19 clang-22 clang-tidy-22 clang-tools-22 shellcheck)
package_packages=(dpkg-dev file desktop-file-utils shared-mime-info libglib2.0-bin)
pictures_packages=(openbox xdotool xclip imagemagick)
windows_packages=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev make meson gperf tcl dpkg-dev libglib2.0-dev-bin
    librsvg2-bin icoutils nsis
)
libcxx_packages=(clang-19 libc++-19-dev)
wine_packages=(wine wine64 unzip)
sanitize_packages=(clang-19 libclang-rt-19-dev llvm-19)

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# install_packages_for SCRIPT: test needs the packages of run too, and every other script those of test.
install_packages_for() {
    local wanted=("${build_packages[@]}")
    [[ $1 == run ]] || wanted+=("${test_packages[@]}")
    case $1 in
    test) wanted+=("${browser_packages[@]}") ;;
    lint) wanted+=("${lint_packages[@]}") ;;
    package) wanted+=("${package_packages[@]}") ;;
    pictures) wanted+=("${pictures_packages[@]}") ;;
    windows) wanted+=("${windows_packages[@]}") ;;
    libcxx) wanted+=("${libcxx_packages[@]}") ;;
    wine) wanted+=("${wine_packages[@]}") ;;
    sanitize) wanted+=("${sanitize_packages[@]}" "${browser_packages[@]}") ;;
    esac

    if [[ -n ${ADJUTANT_NO_INSTALL:-} ]]; then
        return
    fi
    if ! have apt-get || ! have dpkg-query; then
        say "This system has no apt, so nothing can be installed for you. Install its equivalents of these packages:"
        say "  ${wanted[*]}"
        fail "Then run this again with ADJUTANT_NO_INSTALL=1."
    fi

    local known package missing=()
    # dpkg-query fails when it has never heard of one of the names, which only means that it is missing.
    known=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$known$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        install_packages "${missing[@]}"
    fi
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
    say "Installing the Debian packages that are missing: $*"
    if [[ $(id -u) != 0 ]]; then
        have sudo || fail "That needs root, and there is no sudo. As root, run: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, though the others may well have every package.
    "${apt[@]}" update </dev/null >&2 || say "The package lists were not all updated. Trying with those at hand."
    "${apt[@]}" install --yes --no-install-recommends "$@" </dev/null >&2 || fail "Could not install: $*"
}

# The linter and the browser's driver, as package-lock.json has them.
install_node_modules() {
    have npm || [[ -n ${ADJUTANT_NO_INSTALL:-} ]] || install_packages npm
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        npm ci --prefix "$root" --no-audit --no-fund </dev/null >&2 || fail "npm could not install the page's tools."
    fi
}

# use_preset NAME: from then on, $build is the folder of that preset of CMakePresets.json.
use_preset() {
    preset=$1
    build=$default_build/$preset
}

# configure [CMAKE-OPTION ...]: says nothing unless it fails.
configure() {
    local output first=()
    # A folder keeps what it was first given, such as plain CMake's generator, or leave to ignore warnings.
    [[ -f $build/CMakeCache.txt ]] || first=(--preset "$preset")
    if ! output=$(cmake -S "$root" -B "$build" "${first[@]}" "$@" 2>&1); then
        say "$output"
        fail "CMake could not configure $build."
    fi
}

# build_target TARGET: shows its progress, says nothing when there is nothing to do, and leaves a log.
build_target() {
    local idle='Re-checking globbed directories|^ninja: no work to do|Built target '
    cmake --build "$build" --parallel "$(job_count)" --target "$1" </dev/null 2>&1 | tee "$build/build.log" |
        { grep --line-buffered -Ev "$idle" >&2 || true; }
}

# Two builds in one folder would spoil each other's files, so each waits its turn.
with_build_lock() {
    mkdir -p "$build"
    (
        if have flock; then
            flock 9
        fi
        "$@"
    ) 9>"$build/.lock"
}

# build_sanitized TARGET: from then on, $build is the sanitized build's folder.
build_sanitized() {
    use_preset sanitized
    install_packages_for sanitize
    install_node_modules
    with_build_lock configure
    with_build_lock build_target "$1" || fail "The build failed."
}

job_count() {
    printf '%s\n' "${ADJUTANT_JOBS:-$(nproc)}"
}
