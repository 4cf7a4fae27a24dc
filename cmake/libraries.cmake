find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Intl REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
# Its CMake target is header-only, and compiles four times slower than the shared library.
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

if(INGLEWOLD_HEADLESS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(embree 3 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Freetype REQUIRED)
find_package(Fontconfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
# Built as C++, its errors unwind our frames as exceptions do.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal>=1.19)
pkg_check_modules(raqm REQUIRED IMPORTED_TARGET raqm)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

# Debian's imgui.pc lists the libraries in an order that does not link.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
add_library(imgui STATIC IMPORTED)
set_target_properties(imgui PROPERTIES
  IMPORTED_LOCATION ${IMGUI_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${IMGUI_INCLUDE_DIR}
  INTERFACE_LINK_LIBRARIES "PkgConfig::stb;Freetype::Freetype;SDL2::SDL2;${CMAKE_DL_LIBS}")

set(FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
find_file(INGLEWOLD_TEXT_FONT Lato-Semibold.ttf REQUIRED
  PATHS ${FONT_FOLDERS} PATH_SUFFIXES truetype/lato lato lato-fonts TTF)
find_file(INGLEWOLD_TITLE_FONT Vollkorn-Bold.ttf REQUIRED
  PATHS ${FONT_FOLDERS} PATH_SUFFIXES truetype/vollkorn vollkorn vollkorn-fonts TTF)
