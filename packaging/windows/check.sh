# shellcheck shell=bash
# The rest of `scripts/windows --check`: the tests and both packages, in a Wine prefix of their own.

install_packages_for wine
"${root:?}/scripts/run" --version >/dev/null
on_linux=${default_build:?}/bin/adjutant

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LANG=C.UTF-8
# The second of these ends only the processes of this prefix.
trap 'wineserver --kill; kill "$display"; rm -rf "$scratch"' EXIT

start_wine() {
    Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    display=$!
    await "Xvfb did not start." test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    # Wine would offer the host's fonts, and so hide any that the package lacks.
    echo '<fontconfig/>' >"$scratch/no-fonts.conf"
    export DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent
    windows wineboot --init
    windows winecfg -v win10
}

# Wine kills a program that has finished if it is slow to leave, as on a busy machine. So its status is then lost,
# and every check goes by what the program has written as well.
windows() {
    local killed=137
    FONTCONFIG_FILE=$scratch/no-fonts.conf wine "$@" </dev/null || [[ $? == "$killed" ]]
}

# await MESSAGE COMMAND ...
await() {
    for _ in {1..600}; do
        ! "${@:2}" || return 0
        sleep 0.1
    done
    fail "$1"
}

check_tests() {
    local shard shards=() skipped
    skipped=$(grep -v '^#\|\.cpp$' "$root/tests/needs-posix.txt" | paste -sd :)
    cp -r "${folder:?}" "$scratch/tests"
    cp "${build:?}/bin/adjutant-tests.exe" "$scratch/tests"
    for ((shard = 0; shard < $(job_count); ++shard)); do
        GTEST_TOTAL_SHARDS=$(job_count) GTEST_SHARD_INDEX=$shard \
            windows "$scratch/tests/adjutant-tests.exe" --gtest_brief=1 --gtest_filter="-$skipped" >"tests-$shard.txt" &
        shards+=($!)
    done
    for shard in "${shards[@]}"; do
        wait "$shard" || true
    done
    grep --no-filename -v '^Note: ' tests-*.txt
    for shard in tests-*.txt; do
        if ! grep -q '^\[  PASSED  \]' "$shard" || grep -q '^\[  FAILED  \]' "$shard"; then
            fail "Some tests failed under Wine."
        fi
    done
}

check_samples() {
    local sample
    for sample in $("$on_linux" samples | grep -o '^[a-z0-9-]\+'); do
        "$on_linux" new "linux-$sample.adjutant" --sample "$sample" --seed 7 >/dev/null
        windows "$1" new "windows-$sample.adjutant" --sample "$sample" --seed 7 >/dev/null
        # Each plays in the file that the other has made.
        "$on_linux" play "windows-$sample.adjutant" --auto >linux.txt
        windows "$1" play "linux-$sample.adjutant" --auto >windows.txt
        [[ -s linux.txt ]] || fail "$sample did not play."
        cmp linux.txt windows.txt || fail "$sample plays differently on Windows."
        "$on_linux" check "linux-$sample.adjutant" --json | sed 's/linux-/windows-/' >linux.txt
        windows "$1" check "windows-$sample.adjutant" --json >windows.txt
        cmp linux.txt windows.txt || fail "$sample is not found sound on Windows."
    done
}

check_pack() {
    "$on_linux" print linux-edgehill.adjutant pack --paper a4 -o linux.pdf >/dev/null
    windows "$1" print linux-edgehill.adjutant pack --paper a4 -o "Mes feuilles.pdf" >/dev/null 2>warnings.txt
    [[ ! -s warnings.txt ]] || fail "Printing warned: $(cat warnings.txt)"
    pdftoppm -r 40 -gray linux.pdf >linux.pgm
    pdftoppm -r 40 -gray "Mes feuilles.pdf" >windows.pgm
    [[ $(wc -c <linux.pgm) == $(wc -c <windows.pgm) ]] || fail "The pack has other pages on Windows."
    # The two systems can round a point's place differently, by 1/256 of a point.
    local shades=16 one other
    while read -r _ one other; do
        (((8#$one - 8#$other) ** 2 <= shades ** 2)) || fail "The pack looks different on Windows."
    done < <(cmp --verbose linux.pgm windows.pgm)
}

# check_window SETTINGS COMMAND ...: the command must open the campaign in the window.
check_window() {
    windows "${@:2}" "Première bataille.adjutant" &
    await "The window did not open the campaign." grep -qs "Première bataille" "$1"
    windows taskkill /f /im adjutant-gui.exe >/dev/null
    wait $! || true
}

check_installer() {
    local user
    user=$(compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming" | head -n 1)/..
    local installed=$user/Local/Programs/Adjutant
    windows "${installer:?}" /S
    check_samples "$installed/adjutant.exe"
    check_pack "$installed/adjutant.exe"
    FONTCONFIG_FILE=$scratch/no-fonts.conf "$root/tests/winter.sh" wine "$installed/adjutant.exe"
    windows "$installed/adjutant.exe" new "Première bataille.adjutant" --sample edgehill >/dev/null
    windows "$installed/adjutant.exe" save-army "Première bataille.adjutant" royalist >/dev/null
    compgen -G "$user/Roaming/Adjutant/armies/*.json" >/dev/null || fail "The library is not in its place."
    # As a double click would. Windows merges a user's file types with the machine's, and Wine does not.
    windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
    check_window "$user/Roaming/Adjutant/adjutant.conf" start /wait

    cp linux-edgehill.adjutant "$installed"
    windows "$installed/uninstall.exe" /S
    await "The uninstaller left its listing." is_unlisted
    [[ $(ls "$installed") == linux-edgehill.adjutant ]] || fail "The uninstaller left: $(ls "$installed")"
}

is_unlisted() {
    ! windows reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Adjutant' >/dev/null
}

check_zip() {
    local stick="$scratch/Clé USB/Adjutant"
    unzip -q "${zip:?}" -d "$scratch/Clé USB"
    check_pack "$stick/adjutant.exe"
    windows "$stick/adjutant.exe" save-army "Première bataille.adjutant" parliament >/dev/null
    compgen -G "$stick/Data/armies/*.json" >/dev/null || fail "The stick's library is not on it."
    check_window "$stick/Data/adjutant.conf" "$stick/adjutant-gui.exe"
}

start_wine
mkdir "$WINEPREFIX/drive_c/Chez René"
cd "$WINEPREFIX/drive_c/Chez René" || exit
check_installer
check_zip
echo "The installer and the zip work under Wine."
check_tests
echo "So do the tests."
