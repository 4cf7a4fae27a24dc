# add_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...] [WITHOUT regex])
#
# Makes src/NAME the library inglewold_NAME. No target has src/ on its include path: each layer
# exports a folder that holds a link to its own headers alone, so including a header of a layer
# that is not used, directly or through another, does not compile. Sources whose names match
# WITHOUT are left out.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" WITHOUT "USES;PUBLIC;PRIVATE")
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${folder} ${headers}/${name} SYMBOLIC)

  # Adding or removing a file touches its folder, which configures again. CONFIGURE_DEPENDS would
  # instead glob before every build, and never let Ninja say that there is no work to do.
  file(GLOB sources ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(layer_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${layer_WITHOUT}$")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})

  list(TRANSFORM layer_USES PREPEND inglewold_)
  add_library(inglewold_${name} STATIC ${sources})
  target_include_directories(inglewold_${name} PUBLIC ${headers})
  target_compile_options(inglewold_${name} PRIVATE ${INGLEWOLD_STRICT_WARNINGS})
  target_link_libraries(inglewold_${name}
    PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()
