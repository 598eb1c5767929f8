# shellcheck shell=bash
# What the other scripts need from the system, and how they get it. Source this file; do not run it.

TO_BUILD=(build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
TO_RUN=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)
TO_DRIVE=(xvfb xauth xdotool xclip x11-xkb-utils xkb-data procps libegl1 libegl-mesa0 libgl1-mesa-dri)

# Installs those of the named Debian packages that are missing. Elsewhere it can only say what is needed.
need() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the next step fails, install your system's versions of: $*" >&2
        return 0
    fi
    local missing=() package
    for package in "$@"; do
        dpkg-query --show --showformat '${Status}\n' "$package" 2>/dev/null | grep -q 'install ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing system packages: ${missing[*]}" >&2
    local as_root=()
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "There is no sudo here. Install them as root, and run this again." >&2; return 1; }
        as_root=(sudo)
    fi
    # One broken source should not stop an install from the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

CONDA_RUST=1.96.0

has_targets() {
    local rustc=$1 target
    for target in "${@:2}"; do
        compgen -G "$("$rustc" --print target-libdir --target "$target" 2>/dev/null)/libstd-*.rlib" >/dev/null || return 1
    done
}

# rust_for FOLDER TARGET...: puts a compiler that has the targets first on PATH. That is the usual one if rustup can add
# them, and otherwise conda-forge's, which is kept in FOLDER.
rust_for() {
    local folder=$1 targets=("${@:2}") conda libraries
    has_targets rustc "${targets[@]}" && return 0
    if ! has_targets "$folder/bin/rustc" "${targets[@]}"; then
        rustup target add "${targets[@]}" >&2 && return 0
        conda=$(command -v micromamba || command -v mamba || command -v conda) || {
            echo "error: rustup could not add ${targets[*]}. Install micromamba to have Rust taken from conda-forge." >&2
            return 1
        }
        echo "rustup could not add ${targets[*]}, so Rust $CONDA_RUST is taken from conda-forge." >&2
        libraries=("${targets[@]/#/rust-std-}")
        rm -rf "$folder"
        "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
            "rust=$CONDA_RUST" "${libraries[@]/%/=$CONDA_RUST}" >&2
    fi
    PATH=$folder/bin:$PATH
}
