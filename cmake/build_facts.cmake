# add_build_facts(TARGET)
#
# Compiles the commit and the build type into TARGET, from a file of their own. Moving HEAD touches
# one of the files below, which configures again, and the source is rewritten only if it would
# differ. Asking git before every build would never let Ninja say that there is no work to do.
function(add_build_facts target)
  set(commit "")
  find_package(Git QUIET)
  if(Git_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
    ask_git(commit rev-parse --verify --short=12 HEAD)
    ask_git(branch symbolic-ref HEAD)
    foreach(name HEAD logs/HEAD ${branch})
      ask_git(path rev-parse --git-path ${name})
      cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      if(commit AND EXISTS ${path})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
      endif()
    endforeach()
  endif()
  if(commit STREQUAL "")
    set(commit unknown)
  endif()

  set(source ${PROJECT_BINARY_DIR}/build_facts.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "app/build_facts.hpp"
const char* inglewold::built_commit() { return "@commit@"; }
const char* inglewold::build_type() { return "@CMAKE_BUILD_TYPE@"; }
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(ask_git answer)
  execute_process(COMMAND ${GIT_EXECUTABLE} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()
