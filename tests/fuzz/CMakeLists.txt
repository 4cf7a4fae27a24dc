# scripts/fuzz builds this. The path is whole because the lint unit that lists it is made elsewhere.
add_executable(fuzz_saves EXCLUDE_FROM_ALL ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_saves.cpp)
target_include_directories(fuzz_saves PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_saves PRIVATE inglewold_save -fsanitize=fuzzer)
