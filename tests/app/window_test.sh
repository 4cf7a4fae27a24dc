#!/usr/bin/env bash
# Plays the real window under Xvfb: drags a road, raises a target, saves with F5, and takes
# pictures with F12, while a benchmark and its sound are recorded. Then it replays that game, and
# plays with no sound device and with one that fails, and starts with bad settings.
set -euo pipefail
game=$1
scratch=$(mktemp -d -t 'inglewold ü 森 XXXXXX')
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $1"
  cat "$scratch/report"
  exit 1
}

pictures() {
  find "$scratch" -name '*.png' | wc -l
}

# A new picture also shows that the game has seen every event sent before the key.
take_picture() {
  local before
  before=$(pictures)
  for _ in {1..120}; do
    xdotool key F12
    sleep 0.5
    if (($(pictures) > before)); then
      return
    fi
  done
  fail "F12 saved no picture"
}

mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 640x360x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
started+=($!)
read -r display <"$scratch/display"
export DISPLAY=:$display INGLEWOLD_HOME=$scratch SDL_VIDEODRIVER=x11 __GLX_VENDOR_LIBRARY_NAME=mesa LC_ALL=C.UTF-8 LANGUAGE=

# D-Bus and the GLX driver leak, and the driver is unloaded before it could be suppressed by name.
export ASAN_OPTIONS=detect_leaks=0

# OpenAL Soft's "wave" driver is a sound device that writes a file.
unset ALSOFT_DRIVERS
export ALSOFT_CONF=$scratch/openal.conf
sound_goes_to() {
  printf '[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = %s\n' "$1" >"$ALSOFT_CONF"
}
sound_goes_to "$scratch/heard.wav"

status=0
MESA_GL_VERSION_OVERRIDE=2.1 "$game" --tiles 64 2>"$scratch/report" || status=$?
if ((status != 2)) || ! grep -q "needs OpenGL 3.3" "$scratch/report"; then
  fail "an old OpenGL was not explained"
fi

INGLEWOLD_BENCHMARK=1 "$game" --tiles 64 --size 640x360 --json >"$scratch/report" &
playing=$!
started+=("$playing")
xdotool mousemove 320 180
take_picture
take_picture
xdotool mousemove 357 335 click 1 # The road tool.
take_picture
take_picture
xdotool mousemove 250 220 mousedown 1 mousemove 400 230 mouseup 1
take_picture
xdotool mousemove 40 33 click 1 # The goods.
take_picture
take_picture
xdotool mousemove 199 102 click 1 # The plus of a target.
take_picture
take_picture
xdotool key F5
take_picture
kill "$playing"
wait "$playing" || fail "the game did not end cleanly"
grep -q '"commands":2,' "$scratch/report" || fail "the road or the target was not ordered"

"$game" report "$scratch"/benchmarks/benchmark-*.jsonl --json >"$scratch/report" || fail "no benchmark was recorded"
grep -q '"name":"start".*"aborted":false' "$scratch/report" || fail "the benchmark is not whole"

"$game" check "$scratch"/saves/*-quick.save >"$scratch/report" || fail "F5 left no sound save"
"$game" replay "$scratch"/replays/*.replay --json >"$scratch/report" || fail "the replay is not exact"
grep -q '"commands":2,' "$scratch/report" || fail "the orders were not recorded"

(($(tr -d '\000\001\377' <"$scratch/heard.wav" | wc -c) > 50000)) || fail "the game was silent"
# The first cannot be opened, and the second is lost at its first write, like one that is unplugged.
for device in "$scratch/nowhere/heard.wav" /dev/full; do
  sound_goes_to "$device"
  "$game" --tiles 64 --size 160x90 --frames 30 >"$scratch/report" || fail "it did not play on with $device"
done

# What was loaded behind the loading screen is the world that "sim" makes with none.
checksum_in() { grep -o '"checksum":"[0-9a-f]*"' "$1"; }
"$game" --tiles 64 --size 160x90 --frames 5 --json >"$scratch/report"
"$game" sim --tiles 64 --ticks "$(grep -oP '^\{"tick":\K\d+' "$scratch/report")" --json >"$scratch/headless"
[[ $(checksum_in "$scratch/report") == "$(checksum_in "$scratch/headless")" ]] || fail "loading changed the world"

INGLEWOLD_HOME=$scratch/title "$game" --size 160x90 --frames 5 >"$scratch/report" || fail "the title did not end"
[[ $(ls "$scratch/title") == logs ]] || fail "the title's village was saved or recorded"

INGLEWOLD_HOME=$scratch/title "$game" --size 640x360 >"$scratch/report" 2>&1 &
playing=$!
started+=("$playing")
xdotool mousemove 111 245 # Benchmark.
take_picture
xdotool click 1
until grep -qs . "$scratch"/title/benchmarks/*.jsonl; do
  kill -0 "$playing" || fail "the title's benchmark ended the game"
  sleep 0.5
done
kill "$playing"
wait "$playing" || fail "the title's benchmark did not stop cleanly"
"$game" report "$scratch"/title/benchmarks/*.jsonl --json >"$scratch/report" || fail "the tour was not recorded"
grep -q '"aborted":true' "$scratch/report" || fail "a tour that was cut short counts as whole"

# Whatever the settings file holds, the game draws its menu and takes keys.
reach_the_menu() {
  "$game" --tiles 64 --size 640x360 --menu game >"$scratch/report" 2>&1 &
  playing=$!
  started+=("$playing")
  xdotool mousemove 320 180
  take_picture
  kill "$playing"
  wait "$playing" || fail "it did not start with $1 settings"
}
settings=$scratch/settings.toml
: >"$settings"
reach_the_menu empty
printf '\xff\x00[[[ = =' >"$settings"
reach_the_menu garbled
[[ -f $scratch/settings-garbled.toml ]] || fail "garbled settings were not set aside"
printf '[graphics]\nrender_scale = -1e30\nframe_cap = 1e30\nfov_degrees = 0\nwindow = "attic"\n[game]\ninterface_scale = 9999\n' >"$settings"
chmod a-w "$settings"
reach_the_menu "impossible and read-only"
rm -f "$settings"
mkdir "$settings"
reach_the_menu unreadable
