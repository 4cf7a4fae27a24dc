# The layers, from the bottom. docs/architecture.md says what each is for.
add_layer(core PUBLIC fmt::fmt PRIVATE Intl::Intl PkgConfig::toml PkgConfig::xxhash)
if(INGLEWOLD_HEADLESS)
  # With no frames there are none to record, and no need of a JSON library.
  add_layer(perf USES core PUBLIC Threads::Threads WITHOUT "benchmark_[a-z_]+\\.cpp")
else()
  add_layer(perf USES core PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
endif()
add_layer(terrain USES perf PRIVATE PNG::PNG TIFF::TIFF)
add_layer(nav USES perf PRIVATE TBB::tbb)
add_layer(sim USES terrain nav PRIVATE TBB::tbb)
add_layer(save USES sim PRIVATE PkgConfig::zstd)

target_compile_definitions(inglewold_core PRIVATE INGLEWOLD_VERSION="${PROJECT_VERSION}")

# With our operator delete inlined beside its callers, GCC takes its free() for a mismatch.
set_source_files_properties(perf/memory.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Wide vectors are passed only between functions for the same instructions. At -O2, GCC 12
# vectorises no plain loop whose length it does not know.
target_compile_options(inglewold_nav PRIVATE -Wno-psabi $<$<CONFIG:Release>:-O3>)

if(INGLEWOLD_HEADLESS)
  return()
endif()

add_layer(library USES save)
target_include_directories(inglewold_library PUBLIC ${PROJECT_SOURCE_DIR}/include)

add_layer(art USES terrain PUBLIC glm::glm PRIVATE PNG::PNG meshoptimizer::meshoptimizer TBB::tbb embree
  PkgConfig::tinygltf PkgConfig::stb nlohmann_json::nlohmann_json)
add_layer(frame USES art)
add_layer(scene USES sim frame PRIVATE PkgConfig::bullet)
add_layer(render USES frame PUBLIC PkgConfig::epoxy)
add_layer(audio USES perf PUBLIC glm::glm PRIVATE PkgConfig::openal TBB::tbb)
add_layer(game USES save scene render audio PUBLIC SDL2::SDL2)
add_layer(ui USES game PRIVATE imgui PkgConfig::raqm Fontconfig::Fontconfig)
add_layer(script USES game PUBLIC nlohmann_json::nlohmann_json PRIVATE PkgConfig::lua)
add_layer(app USES ui script PRIVATE CLI11::CLI11)

target_compile_definitions(inglewold_ui PRIVATE
  INGLEWOLD_TEXT_FONT="${INGLEWOLD_TEXT_FONT}" INGLEWOLD_TITLE_FONT="${INGLEWOLD_TITLE_FONT}")
add_build_facts(inglewold_app)

add_executable(inglewold app/main.cpp)
target_compile_options(inglewold PRIVATE ${INGLEWOLD_STRICT_WARNINGS})
target_link_libraries(inglewold PRIVATE inglewold_app)
add_translations(inglewold)

add_lint_unit(world inglewold_core inglewold_perf inglewold_terrain inglewold_nav inglewold_sim
  inglewold_save inglewold_library)
add_lint_unit(picture inglewold_art inglewold_frame inglewold_scene inglewold_render)
add_lint_unit(program inglewold_audio inglewold_game inglewold_ui inglewold_script inglewold_app
  inglewold)
