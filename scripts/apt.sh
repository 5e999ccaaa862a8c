# shellcheck shell=sh
# Sourced by the scripts that need Debian packages.

# install_packages PACKAGE...
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of: $*" >&2
    elif [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ]; then
        as_root=
        [ "$(id -u)" = 0 ] || as_root=sudo
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
    fi
}
