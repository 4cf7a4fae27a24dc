# scripts/fuzz builds this. The path is whole because the lint unit that lists it is made elsewhere.
add_executable(fuzz_files EXCLUDE_FROM_ALL ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_files.cpp)
target_include_directories(fuzz_files PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_files PRIVATE inglewold_save PNG::PNG TIFF::TIFF -fsanitize=fuzzer)
