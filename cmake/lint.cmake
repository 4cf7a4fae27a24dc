# add_lint_unit(TARGET)
#
# Most of clang-tidy's time goes on headers, so it reads all of a target's sources as one file. This
# writes that file into lint/, and its flags into compile_commands.json; nothing builds it. The static
# analyser only looks into included sources when the file's name contains "UnifiedSource".
function(add_lint_unit target)
  get_target_property(sources ${target} SOURCES)
  set(includes "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    string(APPEND includes "#include \"${source}\"\n")
  endforeach()
  set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${target}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}" @ONLY)

  add_library(lint_${target} OBJECT EXCLUDE_FROM_ALL ${unit})
  target_include_directories(lint_${target} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_definitions(lint_${target} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  set_target_properties(lint_${target} PROPERTIES UNITY_BUILD OFF)
endfunction()
