find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Headers that the tests share are included as "support/name.hpp".
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support INTERFACE GTest::gmock_main rapidcheck)

# add_layer_tests(LAYER [library...]) makes tests/LAYER one program.
function(add_layer_tests layer)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
  file(GLOB sources ${folder}/*.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
  add_executable(${layer}_tests ${sources})
  # A test's own code is not worth the time that optimising it takes.
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_link_libraries(${layer}_tests PRIVATE inglewold_${layer} test_support ${ARGN})
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_layer_tests(core)
add_layer_tests(perf)
add_layer_tests(nav TBB::tbb)
add_layer_tests(terrain PNG::PNG TIFF::TIFF)
