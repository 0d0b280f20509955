# shellcheck shell=bash
# Builds the libraries of libraries.txt for Windows, from Debian's sources. Each is built once, and kept.

host=x86_64-w64-mingw32
recipes=${root:?}/packaging/windows
kept=${XDG_CACHE_HOME:-$HOME/.cache}/adjutant/windows
prefix=$kept/prefix
export ADJUTANT_WINDOWS_LIBRARIES=$prefix
pkg_config_folders=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig
# Without these, the headers of static libraries would look for DLLs.
c_options=(-O2 "-I$prefix/include" -DPCRE2_STATIC -DXML_STATIC -DUTF8PROC_STATIC)

# With lists of its own, so that the system's need no sources and nothing needs root.
apt_sources() {
    local tool=$1 apt=$kept/apt
    shift
    "$tool" -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" "$@" </dev/null
}

list_sources() {
    local apt=$kept/apt
    mkdir -p "$apt"/{parts,lists/partial,cache}
    # shellcheck disable=SC2016 # These are apt's own fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -ur >"$apt/sources.list" # Where two have one version, apt asks the first.
    apt_sources apt-get update >/dev/null || fail "Debian's lists of sources could not be fetched."
}

# fetch PACKAGE: unpacks the newest revision that is served as ./source, and prints its version.
fetch() {
    local version versions
    versions=$(apt_sources apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV)
    for version in $versions; do
        if apt_sources apt-get source --download-only --only-source "$1=$version" >&2; then
            dpkg-source --extract "$1_${version#*:}.dsc" source >&2
            echo "$version"
            return
        fi
    done
    # A mirror may lack Debian's patches, and still have the authors' own archive, which apt has verified.
    mkdir source
    tar --extract --strip-components=1 --directory=source --file "$1"_*.orig.tar.?z
    echo "${version%-*} (without Debian's patches)"
}

describe_to_pkg_config() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $(grep -oP '^([0-9]+:)?\K[0-9.]+' <<<"$version")" \
        "Cflags: -I$prefix/include" "Libs: -L$prefix/lib ${2:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

by_cmake() {
    cmake -S . -B out -G Ninja --toolchain "$recipes/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR="$prefix/lib" "$@"
    cmake --build out --parallel "$(job_count)" --target install
}

by_meson() {
    cat >cross.ini <<END
[binaries]
c = '$host-gcc-posix'
cpp = '$host-g++-posix'
ar = '$host-ar'
windres = '$host-windres'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '$pkg_config_folders'
[built-in options]
c_args = [$(printf "'%s'," "${c_options[@]}")]
c_link_args = ['-L$prefix/lib', '-static-libgcc']
cpp_args = [$(printf "'%s'," "${c_options[@]}")]
cpp_link_args = ['-L$prefix/lib', '-static-libgcc', '-static-libstdc++']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
    meson setup out --cross-file cross.ini --wrap-mode nodownload --buildtype plain --prefix "$prefix" --libdir lib "$@"
    ninja -C out -j "$(job_count)" install
}

by_configure() {
    PKG_CONFIG_LIBDIR=$pkg_config_folders ./configure --host=$host --prefix="$prefix" CC=$host-gcc-posix CXX=$host-g++-posix \
        CFLAGS=-O2 CPPFLAGS="${c_options[*]:1} -D_FORTIFY_SOURCE=0" LDFLAGS="-L$prefix/lib" "$@"
    # Debian's patches make the generated files look out of date.
    local step
    for step in all install; do
        make -j "$(job_count)" ACLOCAL=: AUTOCONF=: AUTOMAKE=: AUTOHEADER=: $step
    done
}

# by_static NAME HEADERS FILE [OPTION ...]
by_static() {
    compgen -G "$2" | xargs cp -t "$prefix/include"
    $host-gcc-posix "${c_options[@]}" -c -o all.o "${@:3}"
    $host-ar rcs "$prefix/lib/lib${1#lib}.a" all.o
    describe_to_pkg_config "$1" "-l${1#lib}"
}

by_dll() {
    compgen -G "$2" | xargs cp -t "$prefix/include"
    $host-gcc-posix "${c_options[@]}" "-I$prefix/include/freetype2" -fno-threadsafe-statics -shared -static-libgcc \
        -o "$prefix/bin/lib$1.dll" -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "-L$prefix/lib" "${@:3}"
    describe_to_pkg_config "$1" "-l$1"
}

by_headers() {
    dpkg --listfiles "$package" | sed -En 's#^/usr/((include|share/cmake)/)#\1#p' |
        tar --create --directory /usr --no-recursion --files-from - | tar --extract --directory "$prefix"
    describe_to_pkg_config "$1"
}

# make_library PACKAGE HOW OPTIONS FIRST, in an empty folder
make_library() {
    local package=$1 how=$2 version=1 options licence
    read -ra options <<<"$3"
    case $how in
    own) cp -r "$recipes/$package" source && how=static ;;
    headers) mkdir source && version=$(dpkg-query --show --showformat '${Version}' "$package") ;;
    *) version=$(fetch "$package") ;;
    esac
    cd source || return
    bash -ec "$4"
    "by_$how" "${options[@]}"
    for licence in debian/copyright COPYING LICENSE.md "/usr/share/doc/$package/copyright"; do
        if [[ -f $licence ]]; then
            printf '%s %s\n\n' "$package" "$version" | cat - "$licence" >"$prefix/licences/$package.txt"
            break
        fi
    done
}

build_libraries() {
    local package how options first listed='' work=$kept/work
    mkdir -p "$prefix"/{bin,include,lib/pkgconfig,licences,recipes}
    while IFS='|' read -r package how options first; do
        [[ $(cat "$prefix/recipes/$package" 2>/dev/null) != "$how|$options|$first" ]] || continue
        [[ -n $listed ]] || list_sources
        listed=yes
        say "Building $package for Windows."
        rm -rf "$work" && mkdir "$work"
        # Not as a condition, where the shell would go on past a step that failed.
        (set -e && cd "$work" && make_library "$package" "$how" "$options" "$first") </dev/null >"$kept/build.log" 2>&1 &
        wait $! || fail "$package could not be built: see $kept/build.log."
        echo "$how|$options|$first" >"$prefix/recipes/$package"
    done < <(grep -v '^#' "$recipes/libraries.txt" | sed -zE 's/\n +/ /g; s/ *\| */|/g')
    rm -rf "$work"
}
