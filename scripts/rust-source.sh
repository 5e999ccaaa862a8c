# shellcheck shell=sh
# Sourced by the scripts that build for another target.

# add_target TARGET
# Gets its standard library from rustup. Failing that, sets `build_std` to the flag that has Cargo build
# it from source. RUST_SRC may name a prefix that holds `rust-src` of the compiler's version, as conda-forge's does.
# shellcheck disable=SC2034
add_target() {
    build_std=
    if [ -z "${RUST_SRC:-}" ] && rustup target add "$1"; then
        return
    fi
    library="${RUST_SRC:-$(rustc --print sysroot)}/lib/rustlib/src/rust/library"
    if [ ! -d "$library" ]; then
        echo "error: rustup cannot add $1, and the standard library's source is not in $library" >&2
        exit 1
    fi
    build_std=-Zbuild-std
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$library"
}
