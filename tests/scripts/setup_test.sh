#!/usr/bin/env bash
# Runs a copy of ./play against stand-ins for the system's tools, which only note how they are called.
set -euo pipefail
source_folder=$1
scratch=$(mktemp -d -t 'inglewold ü 森 XXXXXX')
trap 'rm -rf "$scratch"' EXIT
cp -r "$source_folder"/{play,scripts,packages.txt} "$scratch"
mkdir -p "$scratch/bin" "$scratch/build/release"
cd "$scratch"

stand_in() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

# shellcheck disable=SC2016 # The stand-ins expand these themselves.
{
  stand_in bin/dpkg-query 'for name in "${@:3}"; do [[ $name == "$MISSING" ]] || echo "$name installed"; done'
  stand_in bin/id 'echo "$USER_ID"'
  stand_in bin/sudo 'echo "sudo $*"'
  stand_in bin/apt-get 'echo "apt-get $*"'
  stand_in bin/cmake 'echo configured; [[ -z $MISSING || $INGLEWOLD_OS_RELEASE == debian ]]'
  stand_in bin/ninja 'echo "ninja: no work to do."'
  stand_in build/release/inglewold 'printf "[%s]" "$@"'
}
printf 'ID=debian\nVERSION_ID="12"\n' >debian
printf 'ID=fedora\nVERSION_ID=40\n' >fedora

# play SYSTEM USER_ID MISSING_PACKAGE
play() {
  PATH=$scratch/bin:$PATH INGLEWOLD_OS_RELEASE=$1 USER_ID=$2 MISSING=$3 ./play 'a b' c >out 2>err
}

expect() {
  if ! grep -qE -- "$2" "$1"; then
    echo "FAILED: no \"$2\" in:"
    cat "$1"
    exit 1
  fi
}

play debian 1000 libtbb-dev
expect err '^sudo .*apt-get install .*recommends libtbb-dev$'
expect out '^\[a b\]\[c\]$'

play debian 0 libtbb-dev
expect err '^apt-get install .* libtbb-dev$'

if play fedora 1000 libtbb-dev; then
  echo "FAILED: it went on without a library"
  exit 1
fi
expect err 'libtbb-dev +oneTBB'

touch build/release/build.ninja
echo CMAKE_EXPORT_COMPILE_COMMANDS:BOOL=ON >build/release/CMakeCache.txt
INGLEWOLD_WERROR='' play debian 1000 ''
if [[ -s err ]]; then
  echo "FAILED: with nothing to do, it said: $(cat err)"
  exit 1
fi
