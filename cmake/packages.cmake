# cpack makes a tarball of the whole installation, and a .deb each of the game and the library.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME inglewold)
set(CPACK_PACKAGE_VENDOR "The Inglewold project")
set(CPACK_PACKAGE_CONTACT "The Inglewold project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "village-building game in a forest valley")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME inglewold-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME inglewold)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_DESCRIPTION
  "Woodland folk fell, farm, haul and build by day, and sit at the fire at night.
You plan from above, or walk among them. It needs no graphics card.")
# dpkg-shlibdeps finds what is linked. These are opened while it runs.
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
  "libgl1, libegl1, libegl-mesa0 | libegl-vendor, fonts-lato, fonts-vollkorn")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "libgl1-mesa-dri, fonts-noto-core, fonts-wqy-microhei")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libinglewold-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
  "The game's router, relief functions, benchmark recorder and simulation, as a
static C++20 library for CMake's find_package.")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS pkgconf libfmt-dev libtbb-dev libpng-dev
  libtiff-dev libxxhash-dev libzstd-dev libtomlplusplus-dev)
# Only the simulation reads the game's data.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS "inglewold (= ${PROJECT_VERSION})")

include(CPack)
