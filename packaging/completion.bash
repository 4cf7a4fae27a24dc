# shellcheck shell=bash
# Commands and flags are read from the game's own help, so they are never out of date.
_inglewold() {
  local game=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} command=play choices=""
  if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]]; then
    command=${COMP_WORDS[1]}
  fi
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --scenario) choices=$(_inglewold_names "$game" scenarios) ;;
    --look) choices=$(_inglewold_names "$game" looks) ;;
    --quality) choices="low balanced high" ;;
    --layer) choices="shade hillshade cavity cliff" ;;
    --menu) choices="graphics audio controls game cameras" ;;
    *)
      if [[ $word == -* ]]; then
        choices=$("$game" "$command" --help 2>/dev/null | sed -nE 's/^  (-h,)?(--[a-z-]+).*/\2/p')
      elif ((COMP_CWORD == 1)); then
        choices=$("$game" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

_inglewold_names() {
  local program
  program=$(readlink -f "$(command -v "$1")")
  find "${program%/*}/../share/inglewold/$2" -name '*.toml' -printf '%f\n' 2>/dev/null |
    sed -nE 's/^([A-Za-z0-9_-]+)\.toml$/\1/p'
}

complete -o default -F _inglewold inglewold
