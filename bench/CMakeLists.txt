find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)

add_executable(inglewold_bench EXCLUDE_FROM_ALL
  comparison.cpp main.cpp peer_router.cpp road_town.cpp saving.cpp scale.cpp)
target_compile_options(inglewold_bench PRIVATE ${INGLEWOLD_STRICT_WARNINGS})
target_link_libraries(inglewold_bench PRIVATE inglewold_save benchmark::benchmark Boost::headers)

add_lint_unit(bench inglewold_bench)
