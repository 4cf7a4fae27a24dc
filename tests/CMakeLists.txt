find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Headers that the tests share are included as "support/name.hpp".
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support INTERFACE GTest::gmock_main rapidcheck)

# add_layer_tests(LAYER [TOGETHER] [SHARDS n] [IN folder] [library...]) makes tests/LAYER, or another
# folder, one program. Each test runs in a process of its own, unless they run TOGETHER to make the
# game's models only once, or are dealt out among n processes.
function(add_layer_tests layer)
  cmake_parse_arguments(PARSE_ARGV 1 tests TOGETHER "IN;SHARDS" "")
  set(library inglewold_${layer})
  if(tests_IN)
    set(layer ${tests_IN})
  endif()
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
  file(GLOB sources ${folder}/*.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
  add_executable(${layer}_tests ${sources})
  # A test's own code is not worth the time that optimising it takes.
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_link_libraries(${layer}_tests PRIVATE ${library} test_support ${tests_UNPARSED_ARGUMENTS})
  if(tests_TOGETHER)
    add_test(NAME ${layer}_tests COMMAND ${layer}_tests)
  elseif(tests_SHARDS)
    foreach(shard RANGE 1 ${tests_SHARDS})
      math(EXPR index "${shard} - 1")
      add_test(NAME ${layer}_tests.${shard} COMMAND ${layer}_tests)
      set_tests_properties(${layer}_tests.${shard} PROPERTIES TIMEOUT 900 COST 150
        ENVIRONMENT "GTEST_TOTAL_SHARDS=${tests_SHARDS};GTEST_SHARD_INDEX=${index}")
    endforeach()
  else()
    gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  endif()
endfunction()

add_layer_tests(core)
add_layer_tests(perf)
add_layer_tests(nav TBB::tbb)
add_layer_tests(terrain PNG::PNG TIFF::TIFF)
add_layer_tests(sim)
add_layer_tests(save)
target_compile_definitions(save_tests PRIVATE INGLEWOLD_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/save/fixtures")
add_layer_tests(library)
add_layer_tests(art TOGETHER PNG::PNG TBB::tbb PkgConfig::stb nlohmann_json::nlohmann_json)
add_layer_tests(frame)
add_layer_tests(scene TOGETHER PkgConfig::bullet)
add_layer_tests(render nlohmann_json::nlohmann_json)
add_layer_tests(audio TOGETHER)
add_layer_tests(game)
add_layer_tests(game TOGETHER IN looks)
add_layer_tests(ui SHARDS 4 imgui)
# Under the sanitizers these take minutes, so they start first.
set_tests_properties(art_tests scene_tests looks_tests PROPERTIES TIMEOUT 900 COST 200)
add_layer_tests(script)
add_layer_tests(app nlohmann_json::nlohmann_json PNG::PNG TIFF::TIFF)
add_dependencies(app_tests inglewold)
target_compile_definitions(app_tests PRIVATE INGLEWOLD_BINARY="$<TARGET_FILE:inglewold>"
  INGLEWOLD_APIARY="${PROJECT_SOURCE_DIR}/examples/mods/apiary")
add_subdirectory(golden)
add_subdirectory(fuzz)

get_property(test_programs DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
list(FILTER test_programs INCLUDE REGEX _tests$)
add_lint_unit(tests ${test_programs} golden fuzz_files)

add_test(NAME Window.TakesARoadFromTheMouseAndSavesPictures
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/window_test.sh $<TARGET_FILE:inglewold>)
add_test(NAME Install.IsWholeAndWorksWhereverItIsMoved
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/install_test.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME Sweep.TabulatesResumesAndUsesOtherHosts
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/sweep_test.sh ${PROJECT_SOURCE_DIR} $<TARGET_FILE:inglewold>)
add_test(NAME Setup.InstallsOnlyWhatIsMissingOrNamesTheLibraries
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup_test.sh ${PROJECT_SOURCE_DIR})

add_test(NAME Layers.TheRendererCannotIncludeTheSimulation COMMAND_EXPAND_LISTS
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -M -x c++ /dev/null -include frame/camera.hpp -include sim/reason.hpp
    "-I$<JOIN:$<TARGET_PROPERTY:inglewold_render,INCLUDE_DIRECTORIES>,;-I>")
set_tests_properties(Layers.TheRendererCannotIncludeTheSimulation PROPERTIES
  PASS_REGULAR_EXPRESSION "sim/reason.hpp.*(No such file|not found)" ENVIRONMENT LC_ALL=C)
