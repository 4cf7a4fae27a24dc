# The library of find_package(Inglewold): the objects of the layers that need no graphics, in one
# archive. Only perf/memory.cpp is compiled again, without the game's own operator new.
set(library_objects "")
foreach(layer core perf terrain nav sim save library)
  list(APPEND library_objects "$<FILTER:$<TARGET_OBJECTS:inglewold_${layer}>,EXCLUDE,/memory\\.cpp>")
endforeach()
add_library(Inglewold STATIC src/perf/memory.cpp ${library_objects})
set_target_properties(Inglewold PROPERTIES OUTPUT_NAME inglewold UNITY_BUILD OFF)
target_compile_definitions(Inglewold PRIVATE INGLEWOLD_IN_THE_LIBRARY)
target_compile_features(Inglewold PUBLIC cxx_std_20)
target_include_directories(Inglewold INTERFACE $<INSTALL_INTERFACE:include>)
# InglewoldConfig.cmake.in finds those of the second line.
target_link_libraries(Inglewold PRIVATE $<BUILD_INTERFACE:inglewold_library>
  "$<INSTALL_INTERFACE:fmt::fmt;TBB::tbb;PNG::PNG;TIFF::TIFF;Intl::Intl;Threads::Threads;PkgConfig::inglewold_needs>")

# ./play builds only the game, and what it has built can be installed.
add_dependencies(inglewold Inglewold)

include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/Inglewold)
configure_package_config_file(cmake/InglewoldConfig.cmake.in InglewoldConfig.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(InglewoldConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS Inglewold EXPORT InglewoldTargets DESTINATION lib COMPONENT library)
install(EXPORT InglewoldTargets NAMESPACE Inglewold:: DESTINATION ${package_folder}
  COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/InglewoldConfig.cmake
  ${PROJECT_BINARY_DIR}/InglewoldConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY include/inglewold DESTINATION include COMPONENT library)
install(DIRECTORY examples/embed DESTINATION share/doc/libinglewold-dev/examples COMPONENT library)
install(FILES LICENSE DESTINATION share/doc/libinglewold-dev RENAME copyright COMPONENT library)
