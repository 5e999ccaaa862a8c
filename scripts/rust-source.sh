# shellcheck shell=sh
# Sourced by the scripts that build the standard library for another target, with `-Zbuild-std`.
# RUST_SRC may name a prefix that holds `rust-src` of the compiler's version, as conda-forge's does.

library=lib/rustlib/src/rust/library
if [ -z "${RUST_SRC:-}" ]; then
    RUST_SRC=$(rustc --print sysroot)
    [ -d "$RUST_SRC/$library" ] || rustup component add rust-src
fi
if [ ! -d "$RUST_SRC/$library" ]; then
    echo "error: the standard library's source is not in $RUST_SRC/$library" >&2
    exit 1
fi
export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$RUST_SRC/$library"
