# shellcheck shell=bash
# What only a Raspberry Pi needs. ./run sources this.

PINS_RULE=/etc/udev/rules.d/70-thing-kiosk-pins.rules

on_a_pi() { grep -qs "Raspberry Pi" /proc/device-tree/model; }

# Raspberry Pi OS packages lgpio. Debian doesn't, so there it comes from PyPI.
# Sets PIN_PACKAGES to groups in packages.txt, and PIN_FLAGS to flags for `uv sync`.
choose_the_pin_library() {
    PIN_PACKAGES=() PIN_FLAGS=()
    on_a_pi || return 0
    if is_installed python3-lgpio || apt-cache show python3-lgpio &>/dev/null; then
        PIN_PACKAGES=(pins)
    else
        PIN_PACKAGES=(pins-from-source) PIN_FLAGS=(--group pins)
    fi
}

# Raspberry Pi OS has a group for the pins. On Debian, only root may open them.
make_a_group_for_the_pins() {
    as_root groupadd --system --force gpio
    as_root install -D -m 644 "$HOME_DIR/systemd/${PINS_RULE##*/}" "$PINS_RULE"
    apply_udev_rules gpio
}

let_this_user_at_the_pins() {
    if ((EUID == 0)) || getent group gpio >/dev/null; then return; fi
    note "giving the GPIO pins a group, and adding you to it"
    make_a_group_for_the_pins
    as_root usermod -aG gpio "$(id -un)"
}

# To the devices of this subsystem that are there already.
apply_udev_rules() {
    [[ -d /run/udev ]] || return 0
    as_root udevadm control --reload
    as_root udevadm trigger --settle --subsystem-match="$1"
}

# Until the next boot. A radio that saves power answers a phone up to 2 s late.
keep_the_wifi_awake() {
    local radio PATH=$PATH:/usr/sbin
    for radio in $(iw dev 2>/dev/null | awk '$1 == "Interface" { print $2 }'); do
        [[ $(iw dev "$radio" get power_save 2>/dev/null) == *": on" ]] || continue
        note "switching off the power saving of $radio, for the phones' sake"
        (as_root iw dev "$radio" set power_save off) || note "it stays on, so phones may lag"
    done
}
