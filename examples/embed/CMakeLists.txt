cmake_minimum_required(VERSION 3.25)
project(Embed LANGUAGES CXX)

find_package(Inglewold 0.1 REQUIRED)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE Inglewold::Inglewold)
target_compile_definitions(embed PRIVATE INGLEWOLD_DATA="${Inglewold_DATA_DIR}")
