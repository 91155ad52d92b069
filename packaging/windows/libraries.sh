#!/usr/bin/env bash
# libraries.sh [SOURCE_PACKAGE...]
# Builds the static libraries that Faultline needs on Windows into build/windows-root. Each is built once; delete
# that folder to build them again. Without arguments it builds all that sources.txt lists.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$(readlink -m "$here/../../build")
sources=$build/windows-sources
prefix=$build/windows-root

# with_cmake SOURCE_FOLDER [OPTION...]
with_cmake() {
    cmake -S "$1" -B "$work" -G Ninja --toolchain "$here/mingw.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$work" --parallel "$(nproc)"
    cmake --install "$work"
}

# For the libraries that bring no CMake files that serve.
# with_compiler LIBRARY FILE_OR_OPTION...
with_compiler() {
    (cd "$work" && x86_64-w64-mingw32-gcc-posix -O2 -DNDEBUG -I "$prefix/include" -c "${@:2}")
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" "$work"/*.o
}

# describe NAME LINKER_OPTIONS [VERSION]
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$1" "$1" "${3:-0}" "$prefix/include" "$prefix/lib" "$2" >"$prefix/lib/pkgconfig/$1.pc"
}

copy_installed_packages() {
    local file
    grep -v '^#' "$here/copied.txt" | xargs dpkg --listfiles | while read -r file; do
        [[ -f $file ]] || continue
        case $file in
        /usr/include/* | /usr/share/cmake/*) install -D -p -m 644 "$file" "$prefix/${file#/usr/}" ;;
        /usr/x86_64-w64-mingw32/include/* | /usr/x86_64-w64-mingw32/lib/libz.a)
            install -D -p -m 644 "$file" "$prefix/${file#/usr/x86_64-w64-mingw32/}"
            ;;
        esac
    done
    describe tomlplusplus ''
}

# Only what finds a source line in an object that is held in memory; see elfutils/config.h.
build_elfutils() {
    local elf=(
        elf_{begin,cntl,compress,compress_gnu,end,error,getdata,getscn,getshdrnum,getshdrstrndx,kind,memory}
        elf_{ndxscn,nextscn,readall,strptr,version} elf{32,64}_{getchdr,getshdr,xlatetof}
        gelf_{fsize,getchdr,getehdr,getrela,getshdr,getsym,xlate,xlatetof}
    )
    local dw=(
        dwarf_{abbrev_hash,attr,begin,begin_elf,child,end,error,formstring,formudata,get_units,getabbrev,getalt}
        dwarf_{getsrc_die,getsrclines,hasattr,haschildren,lineno,linesrc,nextcu,sig8_hash,tag}
        frame-cache libdw_{alloc,find_split_unit,findcu,form}
    )
    local name files=("$source"/{libebl/eblclosebackend,libdwelf/dwelf_dwarf_gnu_debugaltlink}.c)
    for name in "${elf[@]/#/libelf/}" "${dw[@]/#/libdw/}"; do
        files+=("$source/$name.c")
    done

    mkdir -p "$work/sys" "$prefix/include/elfutils"
    touch "$work"/{byteswap,endian,libintl,sys/mman}.h
    sed '/cdefs.h/d; /^__\(BEGIN\|END\)_DECLS/d' /usr/include/ar.h >"$work/ar.h"
    with_compiler dw -D_GNU_SOURCE -DHAVE_CONFIG_H -Werror=implicit-function-declaration -mno-ms-bitfields \
        -I"$here/elfutils" -I"$work" -I"$source"{,/lib,/libelf,/libdw,/libdwelf,/libebl,/libasm} "${files[@]}"
    cp "$source"/libelf/{elf,gelf}.h "$prefix/include"
    sed 's/\b[ug]id_t\b/int/' "$source/libelf/libelf.h" >"$prefix/include/libelf.h"
    cp "$source/libdw/libdw.h" "$prefix/include/elfutils"
    describe libdw '-ldw -lz' "$(dpkg-parsechangelog -l "$source/debian/changelog" -S Version)"
    describe libelf ''
}

# The C library of MinGW has no UTF-8 locale. Without a locale, libarchive takes the program's code page, which is UTF-8.
build_libarchive() {
    sed -i 's/locale = setlocale(LC_CTYPE, NULL);/locale = NULL;/' "$source/libarchive/archive_string.c"
    local name flags=-DLZMA_API_STATIC
    for name in blake2s{,_init,_init_key,_init_param,_update,_final}; do
        flags+=" -D$name=archive_$name" # Qt has functions of the same names.
    done
    with_cmake "$source" -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,ICONV,LIBXML2,OPENSSL,TAR,TEST,WERROR,XATTR}=OFF \
        -DCMAKE_C_FLAGS="$flags" -DZLIB_WINAPI_EXITCODE{=1,__TRYRUN_OUTPUT=}
    rm -f "$prefix"/{bin/libarchive.dll,lib/libarchive.dll.a}
    describe libarchive '-larchive_static -lbz2 -llzma -lzstd -lz'
    sed -i 's/^Cflags:/& -DLIBARCHIVE_STATIC/' "$prefix/lib/pkgconfig/libarchive.pc"
}

# The options that change what SQL means are those of Debian's build.
build_sqlite() {
    (cd "$work" && "$source/configure" --disable-readline && make sqlite3.c)
    with_compiler sqlite3 sqlite3.c -DSQLITE_ENABLE_{COLUMN_METADATA,DBSTAT_VTAB,MATH_FUNCTIONS} \
        -DSQLITE_{LIKE_DOESNT_MATCH_BLOBS,MAX_VARIABLE_NUMBER=250000,OMIT_LOOKASIDE,SECURE_DELETE,SOUNDEX,USE_URI}
    cp "$work/sqlite3.h" "$prefix/include"
}

build_qcustomplot() {
    sed -i -e 's/ SHARED / STATIC /' -e '/QCUSTOMPLOT_COMPILE_LIBRARY/d' "$source/CMakeLists.txt"
    with_cmake "$source" -DUSE_QT_VERSION=6
}

build_qt() {
    local unused=(
        network sql dbus xml testlib opengl dynamicgl vulkan concurrent jpeg gif freetype sessionmanager
        mimetype tuiotouch textodfwriter mdiarea wizard calendarwidget datetimeedit lcdnumber dial
        graphicsview fontdialog fontcombobox colordialog printpreviewwidget printpreviewdialog splashscreen
        tabletevent # Debian's source lacks wintab.h.
    )
    local feature options=()
    for feature in "${unused[@]}"; do
        options+=("-DFEATURE_$feature=OFF")
    done
    # Qt keeps its own zlib and does without zstd, whichever libraries have been built before it.
    with_cmake "$source" "${options[@]}" -DINPUT_opengl=no -DFEATURE_system_zlib=OFF -DFEATURE_zstd=OFF \
        -DFEATURE_pkg_config=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

build_package() {
    case $1 in
    bzip2)
        with_compiler bz2 "$source"/{blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
        cp "$source/bzlib.h" "$prefix/include"
        ;;
    elfutils) build_elfutils ;;
    fmtlib) with_cmake "$source" -DFMT_{DOC,TEST}=OFF ;;
    libarchive) build_libarchive ;;
    libcsv)
        with_compiler csv "$source/libcsv.c"
        cp "$source/csv.h" "$prefix/include"
        ;;
    libzstd) with_cmake "$source/build/cmake" -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT}=OFF ;;
    qcustomplot) build_qcustomplot ;;
    qt6-base) build_qt ;;
    re2)
        make -C "$source" REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc # Debian leaves them out.
        with_cmake "$source" -DRE2_BUILD_TESTING=OFF
        describe re2 -lre2
        ;;
    simdjson) with_cmake "$source" -DSIMDJSON_DEVELOPER_MODE=OFF ;;
    sqlite3) build_sqlite ;;
    utf8proc) with_cmake "$source" ;;
    xxhash)
        with_compiler xxhash "$source/xxhash.c"
        cp "$source/xxhash.h" "$prefix/include"
        describe libxxhash -lxxhash
        ;;
    xz-utils) with_cmake "$source" -DCMAKE_ARCHIVE_OUTPUT_DIRECTORY="$work" ;;
    esac
}

packages=("$@")
(($# > 0)) || mapfile -t packages < <(grep -v -e '^#' -e '^$' "$here/sources.txt")
"$here/sources.sh" "$sources" "${packages[@]}"

mkdir -p "$prefix"/{built,include,lib/pkgconfig}
copy_installed_packages
for package in "${packages[@]}"; do
    [[ ! -f $prefix/built/$package ]] || continue
    source=$sources/$package
    work=$sources/$package.build
    echo "Building $package for Windows; its log is $work.log"
    mkdir -p "$work"
    build_package "$package" >"$work.log" 2>&1
    rm -rf "$work"
    touch "$prefix/built/$package"
done
