# The path is whole because the lint unit that lists it is made in another folder.
add_executable(golden ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_include_directories(golden PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(golden PRIVATE -O0 ${INGLEWOLD_STRICT_WARNINGS})
target_link_libraries(golden PRIVATE inglewold_sim)
add_test(NAME Checksum.IsTheGoldenOneOnAnyNumberOfThreads COMMAND golden)
