#!/usr/bin/env bash
# Installs the build, moves it, and uses each of its parts.
set -euo pipefail
source_folder=$1 build=$2
scratch=$(mktemp -d -t 'inglewold ü 森 XXXXXX')
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"' ERR
export INGLEWOLD_HOME=$scratch LC_ALL=C.UTF-8 LANGUAGE=
cd "$scratch"

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first moved
share=$scratch/moved/share
PATH=$scratch/moved/bin:$PATH

inglewold sim --seed 7 --steward --days 1 --json >report
LANGUAGE=de inglewold check "$share/doc/inglewold/examples/mods/apiary/looks/honeyed.toml" >/dev/null
[[ $(LANGUAGE=de inglewold sim --tiles 64 --ticks 1) == *Holz* ]]

link_outside_code='\x60[^\x60]*\x60(*SKIP)(*F)|\]\(\K(?!https?:)[^)#]+'
links=$(grep -roP --include='*.md' "$link_outside_code" "$share/doc/inglewold")
while IFS=: read -r page link; do
  [[ -e $(dirname "$page")/$link ]] || { echo "$page has a broken link: $link" && false; }
done <<<"$links"

desktop-file-validate "$share/applications/inglewold.desktop"
[[ -f $share/icons/hicolor/48x48/apps/inglewold.png ]]
grep -q "release version=\"$(inglewold --version | cut -d' ' -f2)\"" "$share"/metainfo/*.xml

# shellcheck source=packaging/completion.bash
source "$share/bash-completion/completions/inglewold"
offered() {
  COMP_WORDS=(inglewold "$@") COMP_CWORD=$#
  _inglewold
  echo "${COMPREPLY[*]}"
}
[[ $(offered rel) == relief && $(offered sim --ste) == --steward && $(offered --scenario to) == town ]]
for command in $(offered ''); do
  grep -qE "^\.B[IR]? \"?$command\b" "$share/man/man6/inglewold.6"
done

tr -d '\n' <"$source_folder/src/ui/credits_page.cpp" | grep -oP '\{"[^"]+",\s+"[^"]+"\}' |
  sed -E 's/^\{"([^"]+)",\s+"([^"]+)"\}/  \1: \2/' >credits
grep '^  ' "$share/doc/inglewold/copyright" | diff credits -

# A build under the sanitizers can be linked only with their flags.
cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
cmake -G Ninja -S "$source_folder/examples/embed" -B embed -DCMAKE_PREFIX_PATH="$scratch/moved" \
  -DCMAKE_CXX_COMPILER="$(cached CMAKE_CXX_COMPILER)" \
  -DCMAKE_EXE_LINKER_FLAGS="$(cached CMAKE_CXX_FLAGS_SANITIZE)" >/dev/null
cmake --build embed
checksum=$(grep -oP '"checksum":"\K\w+' report)
[[ $(embed/embed embed.jsonl) == *"checksum $checksum"* ]]
[[ $(inglewold report embed.jsonl) == *first-day* ]]
[[ ! $(ldd embed/embed) =~ libSDL|libGL|libEGL|libepoxy|libX11|libopenal ]]
[[ $(nm --defined-only embed/embed) != *" T _Znwm"* ]] # Its operator new is not replaced.
