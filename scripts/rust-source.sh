# shellcheck shell=sh
# Sourced by the scripts that build for another target.

# add_target TARGET
# Gets its standard library from rustup. Failing that, sets `build_std` to the flag that has Cargo build
# it from source. RUST_SRC may name a prefix that holds `rust-src` of the compiler's version. Without one,
# micromamba fetches conda-forge's.
# shellcheck disable=SC2034
add_target() {
    build_std=
    if [ -z "${RUST_SRC:-}" ] && rustup target add "$1"; then
        return
    fi
    within=lib/rustlib/src/rust/library
    prefix=${RUST_SRC:-$(rustc --print sysroot)}
    if [ -z "${RUST_SRC:-}" ] && [ ! -d "$prefix/$within" ] && command -v micromamba >/dev/null; then
        rust=$(rustc --version | cut -d' ' -f2)
        prefix=${XDG_CACHE_HOME:-$HOME/.cache}/yizi/rust-src-$rust
        [ -d "$prefix/$within" ] || micromamba create -y -q -p "$prefix" -c conda-forge "rust-src=$rust"
    fi
    if [ ! -d "$prefix/$within" ]; then
        echo "error: rustup cannot add $1, and the standard library's source is not in $prefix/$within" >&2
        exit 1
    fi
    # Building it for Windows takes dlltool.
    case $1 in
    *-windows-gnu) . scripts/apt.sh && install_packages binutils-mingw-w64-x86-64 ;;
    esac
    build_std=-Zbuild-std
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$prefix/$within"
}
