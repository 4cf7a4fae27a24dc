# add_lint_unit(NAME target...)
#
# clang-tidy spends about twenty seconds on the standard headers of any file, so it reads the sources
# of several targets as one. This writes that file into lint/, and its flags into
# compile_commands.json; nothing builds it. The static analyser only looks into included sources when
# the file's name contains "UnifiedSource".
function(add_lint_unit name)
  set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${name}.cpp)
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${unit})
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD OFF)
  set(includes "")
  foreach(target IN LISTS ARGN)
    target_include_directories(lint_${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source)
      string(APPEND includes "#include \"${source}\"\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}" @ONLY)
endfunction()
