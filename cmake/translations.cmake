# add_translations(TARGET)
#
# Compiles each data/translations/LANGUAGE.po before TARGET, to where the game looks for it. All
# build folders share that place, so each compiles a copy of its own and overwrites the shared one
# only if it differs: otherwise they would keep making work for one another.
function(add_translations target)
  find_program(INGLEWOLD_MSGFMT msgfmt REQUIRED)
  set(folder ${PROJECT_SOURCE_DIR}/data/translations)
  # As for a layer's sources, a new file touches the folder, which configures again.
  file(GLOB sources ${folder}/*.po)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
  set(catalogues "")
  foreach(source ${sources})
    cmake_path(GET source STEM language)
    set(own ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo)
    set(shared ${folder}/${language}/LC_MESSAGES)
    file(MAKE_DIRECTORY ${shared})
    add_custom_command(OUTPUT ${own} BYPRODUCTS ${shared}/inglewold.mo DEPENDS ${source}
      COMMAND ${INGLEWOLD_MSGFMT} --check --output-file=${own} ${source}
      COMMAND ${CMAKE_COMMAND} -E copy_if_different ${own} ${shared}/inglewold.mo
      COMMENT "Compiling ${language}.po" VERBATIM)
    list(APPEND catalogues ${own})
  endforeach()
  add_custom_target(${target}_translations DEPENDS ${catalogues})
  add_dependencies(${target} ${target}_translations)
endfunction()
