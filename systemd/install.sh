# shellcheck shell=bash
# Makes this machine an appliance, and undoes that. ./run sources this.

SERVICE=thing-kiosk
APP_DIR=/opt/$SERVICE
DATA_DIR=/var/lib/$SERVICE
CONFIG=/etc/$SERVICE/config.toml
FORMER_TARGET=/etc/$SERVICE/former-default-target
UNIT=/etc/systemd/system/$SERVICE.service
POLKIT_RULE=/etc/polkit-1/rules.d/50-$SERVICE.rules
UDEV_RULE=/etc/udev/rules.d/70-$SERVICE-pods.rules
WIFI_RULE=/etc/udev/rules.d/70-$SERVICE-wifi.rules
WIFI_CONF=/etc/NetworkManager/conf.d/$SERVICE-wifi.conf
GREETING=/etc/issue.d/$SERVICE.issue # shown above the login prompt
COMMAND=/usr/local/bin/$SERVICE
DRY_RUN=false
NO_NEURAL=/etc/$SERVICE/no-neural-voice # so that an upgrade remembers --no-neural
NEURAL=auto
WHY_PLAIN=
LEAST_KB_FOR_NEURAL=800000 # which a 1 GB Pi has, and a 512 MB one doesn't

# shellcheck source=systemd/hotspot.sh
source "$HOME_DIR/systemd/hotspot.sh"

# Every change to the machine goes through here.
step() {
    echo "+ $*"
    $DRY_RUN || "$@"
}

is_booted() { [[ -d /run/systemd/system ]]; }

read_flags() {
    local flag
    for flag in "$@"; do
        case $flag in
            --dry-run) DRY_RUN=true ;;
            --neural) NEURAL=true ;;
            --no-neural) NEURAL=false ;;
            *) note "unknown option '$flag'; there are --dry-run, --neural and --no-neural"; exit 2 ;;
        esac
    done
    $DRY_RUN || ((EUID == 0)) || fail "this changes the system, so run it with sudo"
}

remember_default_target() { systemctl get-default >"$FORMER_TARGET"; }

as_the_box() {
    step runuser -u "$SERVICE" -- "$APP_DIR/bin/$SERVICE" --config "$CONFIG" --data-dir "$DATA_DIR" "$@"
}

memory_kb() { awk '/^MemTotal:/ { print $2 }' /proc/meminfo; }

has_a_neural_model() { compgen -G "$DATA_DIR/voices/*.onnx" >/dev/null; }

go_without_neural() { NEURAL=false WHY_PLAIN=$1; }

# Leaves NEURAL true or false.
decide_on_neural() {
    if [[ $NEURAL == true ]]; then
        step rm -f "$NO_NEURAL"
    elif [[ $NEURAL == false ]]; then
        step install -D -m 644 /dev/null "$NO_NEURAL"
    elif [[ -e $NO_NEURAL ]]; then
        go_without_neural "it was installed with --no-neural"
    elif ! has_a_neural_model && (($(memory_kb) < LEAST_KB_FOR_NEURAL)); then
        go_without_neural "this machine has under 1 GB of memory"
    else
        NEURAL=true
    fi
}

# The box speaks without these, so a failure must not leave it stopped.
prepare_the_voices() {
    # A neural voice that is already chosen would take an hour, which the box can spend by itself.
    if ! has_a_neural_model || ! $NEURAL; then
        as_the_box voice render || note "the voice was not prepared; the box will do what it can by itself"
    fi
    if $NEURAL && ! has_a_neural_model && ! as_the_box voice install --quick --keep-choice; then
        go_without_neural "the neural voice could not be fetched"
    fi
}

sync_the_app() {
    step "$UV_HOME/bin/uv" sync -q --project "$HOME_DIR" --frozen --no-dev --no-editable \
        --reinstall-package "$SERVICE" --compile-bytecode --link-mode copy "$@" "${PIN_FLAGS[@]}"
}

install_app() {
    export UV_PYTHON_DOWNLOADS=never UV_PROJECT_ENVIRONMENT=$APP_DIR
    # In a folder of root's own, so that the clone is left as its owner had it.
    UV_HOME=$APP_DIR-tools
    step install_uv
    # The system's own Python, which alone can see the system's lgpio.
    step "$UV_HOME/bin/uv" venv -q --clear --system-site-packages --python /usr/bin/python3 "$APP_DIR"
    if $NEURAL && ! sync_the_app --extra neural; then go_without_neural "Piper could not be installed"; fi
    $NEURAL || sync_the_app
    step ln -sf "$APP_DIR/bin/$SERVICE" "$COMMAND"
}

install_user() {
    local group
    id "$SERVICE" &>/dev/null ||
        step useradd --system --user-group --home-dir "$DATA_DIR" --shell /usr/sbin/nologin "$SERVICE"
    for group in video render input audio gpio dialout; do
        if getent group "$group" >/dev/null; then step usermod -aG "$group" "$SERVICE"; fi
    done
    step install -d -m 700 -o "$SERVICE" -g "$SERVICE" "$DATA_DIR"
}

install_wifi_settings() {
    step install -D -m 644 "$HOME_DIR/systemd/${WIFI_RULE##*/}" "$WIFI_RULE"
    if uses_network_manager; then
        step install -D -m 644 "$HOME_DIR/systemd/${WIFI_CONF##*/}" "$WIFI_CONF"
    fi
    if is_booted; then step keep_the_wifi_awake; fi
}

say_how_to_get_in() {
    cat >&2 <<ADVICE

The box takes the screen and the keyboard. To get a terminal again:
  - touch Settings, then Terminal; or press Ctrl+Alt+F2 on its home screen;
  - if it doesn't start, add systemd.mask=$SERVICE.service to cmdline.txt, on the card.

ADVICE
}

# On the first console, starting the box ends this login, and wipes what it has just said.
wait_for_a_reader() {
    if ! $DRY_RUN && [[ -t 0 ]]; then read -rp "Press Enter to start the box. " || true; fi
}

install_box() {
    local groups=(box appliance) packages here=$HOME_DIR/systemd
    read_flags "$@"
    umask 022
    choose_the_pin_library
    groups+=("${PIN_PACKAGES[@]}")
    step install_packages "${groups[@]}"
    mapfile -t packages < <(packages_of "${groups[@]}")
    if $DRY_RUN; then echo "  (whichever are missing of: ${packages[*]})"; fi
    if is_booted && [[ -e $UNIT ]]; then step systemctl stop "$SERVICE"; fi
    if on_a_pi; then step make_a_group_for_the_pins; fi
    install_user
    decide_on_neural
    install_app
    [[ -e $CONFIG ]] || step install -D -m 644 "$here/config.toml" "$CONFIG"
    step install -D -m 644 "$here/$SERVICE.service" "$UNIT"
    step install -D -m 644 "$here/${POLKIT_RULE##*/}" "$POLKIT_RULE"
    step install -D -m 644 "$here/${UDEV_RULE##*/}" "$UDEV_RULE"
    step install -D -m 644 "$here/${GREETING##*/}" "$GREETING"
    install_wifi_settings
    install_hotspot
    prepare_the_voices
    # The box draws straight on the console, so a desktop must not start.
    [[ -e $FORMER_TARGET ]] || step remember_default_target
    step systemctl -q set-default multi-user.target
    step systemctl -q enable "$SERVICE"
    if is_booted; then step systemctl daemon-reload; fi
    $DRY_RUN || note "installed. The box starts at every boot; its config is $CONFIG"
    if [[ -n $WHY_PLAIN ]]; then
        note "the box speaks with espeak-ng: $WHY_PLAIN. For the neural voice: sudo ./run install --neural"
    fi
    say_how_to_get_in
    if is_booted && ! systemctl -q is-active graphical.target; then
        wait_for_a_reader
        step systemctl start --no-block "$SERVICE"
    fi
}

uninstall_box() {
    read_flags "$@"
    if is_booted && [[ -e $UNIT ]]; then step systemctl stop "$SERVICE"; fi
    if [[ -e $UNIT ]]; then step systemctl -q disable "$SERVICE"; fi
    if [[ -s $FORMER_TARGET ]]; then step systemctl -q set-default "$(<"$FORMER_TARGET")"; fi
    uninstall_hotspot
    step rm -rf "$APP_DIR" "$APP_DIR-tools" "$COMMAND" "$UNIT" "$POLKIT_RULE" "$UDEV_RULE" \
        "$WIFI_RULE" "$WIFI_CONF" "$GREETING" "$FORMER_TARGET"
    if is_booted; then step systemctl daemon-reload; fi
    # The user stays, or the data would pass to whoever next got its number.
    $DRY_RUN || note "uninstalled. Kept: $DATA_DIR, $CONFIG, the $SERVICE user, the pins' group, and the system's packages"
}
