#!/usr/bin/env bash
# Sweeps tiny games. The game is wrapped so that it notes its runs, and ssh is a stand-in.
set -euo pipefail
sweep=$1/scripts/sweep
scratch=$(mktemp -d -t 'inglewold ü 森 XXXXXX')
trap 'rm -rf "$scratch"' EXIT
export REAL_GAME=$2 SCRATCH=$scratch HOME=$scratch INGLEWOLD_HOME=$scratch LC_ALL=C.UTF-8 PATH=$scratch/bin:$PATH
# As under cron, or on a build machine.
export -n SHELL
cd "$scratch"
mkdir bin far-away

# Seed 2 is lost with its host the first time, and on seed 3 a system stalls.
cat >bin/inglewold <<'GAME'
#!/usr/bin/env bash
[[ $* == *"--days 0"* ]] || echo "$PWD $*" >>"$SCRATCH/runs"
if [[ $* == *"--seed 2 "* ]] && mkdir "$SCRATCH/lost" 2>/dev/null; then
  exit 255
fi
[[ $* != *"--seed 3 "* ]] || set -- "$@" --inject-fault wildlife
exec "$REAL_GAME" "$@"
GAME
cat >bin/ssh <<'SSH'
#!/usr/bin/env bash
while [[ $1 != elsewhere ]]; do shift; done
shift
[[ $1 != -- ]] || shift
# Like sshd, it names the shell, whatever its caller's environment held.
cd "$SCRATCH/far-away" && SHELL=$BASH exec bash -c "$*"
SSH
chmod +x bin/*

# expect EXIT_CODE PATTERN ARGUMENT...
expect() {
  local status=0
  "$sweep" --game inglewold --tiles 64 --days 1 "${@:3}" >said 2>&1 || status=$?
  if ((status != $1)) || ! grep -qE "$2" said; then
    echo "FAILED: ${*:3} gave $status, and not $1 with \"$2\":"
    cat said
    exit 1
  fi
}

odd="the \$(camp)'s {} results"
expect 2 '1 runs were stopped or lost' --seeds 1-3 "$odd"
expect 1 'seed 3 failed: stalled: wildlife' --seeds 1-3 "$odd"
grep -qE '^\| as it is +\| 3 +\| 3 .*\| 1 +\|$' said
(($(wc -l <runs) == 4))
expect 2 'holds a sweep with other flags' --seeds 1-4 "$odd"
expect 2 'did you mean "reserve"' --vary steward.reserv=1 misspelt

echo 2/elsewhere >hosts
expect 0 '^\| goods.wood.carry=9 +\| 1 ' --seeds 1 --hosts hosts --mod "$1/examples/mods/apiary" \
  --vary goods.wood.carry=2,9 remote
(($(grep -c far-away runs) == 2))
if cmp --quiet <(grep -o '"checksum":"[^"]*"' remote/runs/1) <(grep -o '"checksum":"[^"]*"' remote/runs/2); then
  echo "FAILED: the settings made no difference"
  exit 1
fi
