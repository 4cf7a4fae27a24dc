# shellcheck shell=bash
# What ./play, ./test, bench/run and .ci/run share: installing packages and building a preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the lines of packages.txt in the given groups, less the group.
rows_of() {
  local group row
  while read -r group row; do
    if [[ " $* " == *" $group "* ]]; then
      echo "$row"
    fi
  done <"$root/packages.txt"
}

is_debian_12() {
  local release=${INGLEWOLD_OS_RELEASE:-/etc/os-release}
  grep -qsxE 'ID="?debian"?' "$release" && grep -qsxE 'VERSION_ID="?12"?' "$release"
}

missing_packages() {
  local wanted installed package
  mapfile -t wanted < <(rows_of "$@" | cut -d' ' -f1)
  # dpkg-query fails on a package that it has never seen, which is one of the answers sought.
  installed=$(dpkg-query -W -f='${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    if [[ $'\n'$installed$'\n' != *$'\n'"$package installed"$'\n'* ]]; then
      echo "$package"
    fi
  done
}

install_packages() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  if ((${#missing[@]} == 0)); then
    return
  fi
  if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. As root, run:"
      echo "  apt-get update && apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

name_libraries() {
  echo "This is not Debian 12, so nothing is installed for you. Inglewold needs these, with their"
  echo "development files (Debian's name comes first):"
  rows_of "$@" | sed 's/^/  /'
}

# prepare PRESET GROUP...: gets the packages of the groups, and configures the preset if need be.
prepare() {
  local preset=$1 options=(CMAKE_EXPORT_COMPILE_COMMANDS:BOOL=ON) cache="$root/build/$1/CMakeCache.txt" option
  shift
  if [[ " $* " == *" test "* ]]; then
    options+=(INGLEWOLD_TESTS:BOOL=ON)
  fi
  if [[ " $* " == *" bench "* ]]; then
    options+=(INGLEWOLD_BENCH:BOOL=ON)
  fi
  if [[ -n ${INGLEWOLD_WERROR:-} ]]; then
    options+=("INGLEWOLD_WERROR:BOOL=$INGLEWOLD_WERROR")
  fi
  if is_debian_12; then
    install_packages "$@"
  fi

  local configured=true
  [[ -f $root/build/$preset/build.ninja ]] || configured=false
  for option in "${options[@]}"; do
    grep -qsx "$option" "$cache" || configured=false
  done
  if ! $configured && ! cmake -S "$root" --preset "$preset" "${options[@]/#/-D}"; then
    # Without this a failed attempt would pass for a configured one.
    rm -f "$root/build/$preset/build.ninja"
    is_debian_12 || name_libraries "$@"
    return 1
  fi
}

# build PRESET TARGET GROUP...: says nothing when nothing changed.
build() {
  if [[ $(ninja -C "$root/build/$1" -n "$2") != *"no work to do"* ]] &&
    ! ninja -C "$root/build/$1" "$2"; then
    is_debian_12 || name_libraries "${@:3}"
    return 1
  fi
}
