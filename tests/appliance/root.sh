# shellcheck shell=bash
# A Debian system in the folder $ROOT, with the box installed in it by the real installer.

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

inside() {
    # shellcheck disable=SC2016
    unshare --mount bash -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$ROOT" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root DEBIAN_FRONTEND=noninteractive \
        SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt PIP_CERT=/etc/ssl/certs/ca-certificates.crt "$@"
}

# Where systemd runs, installing qemu-user-static has done this.
allow_arm64_programs() {
    local formats=/proc/sys/fs/binfmt_misc
    [[ -e $formats/register ]] || mount -t binfmt_misc binfmt_misc "$formats"
    [[ -e $formats/qemu-aarch64 ]] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >"$formats/register"
}

# make_root ARCHITECTURE RELEASE PACKAGES...
# It is kept, so a second run is also a test of an upgrade.
make_root() {
    [[ -e $ROOT/.made ]] && return
    debootstrap --arch="$1" --variant=minbase "$2" "$ROOT" >/dev/null
    # The guest trusts what this machine does, and starts no service while it is being built.
    cp /etc/hosts "$ROOT/etc/"
    mkdir -p "$ROOT/usr/local/share"
    cp -r /usr/local/share/ca-certificates "$ROOT/usr/local/share/"
    printf '#!/bin/sh\nexit 101\n' >"$ROOT/usr/sbin/policy-rc.d"
    chmod +x "$ROOT/usr/sbin/policy-rc.d"
    inside apt-get install -y -qq --no-install-recommends "${@:3}" >/dev/null
    touch "$ROOT/.made"
}

# install_the_box [as_on_a_pi]
install_the_box() {
    rm -rf "$ROOT/srv/thing-kiosk"
    mkdir -p "$ROOT/srv/thing-kiosk"
    git -C "$SOURCE" ls-files -co --exclude-standard |
        tar -C "$SOURCE" --ignore-failed-read -cT - | tar -C "$ROOT/srv/thing-kiosk" -x
    # A folder has no device tree to say what it is.
    inside bash -c "source /srv/thing-kiosk/run; ${1:+on_a_pi() { true; \};} main install"
}
