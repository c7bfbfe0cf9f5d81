fieldwalk_module(assets)
set_target_properties(fieldwalk_assets PROPERTIES UNITY_BUILD OFF)

function(embed function output root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${ARGN}" -DFUNCTION=${function} -DOUTPUT=${output}
            -DAS_NUMBERS=${MSVC} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(fieldwalk_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${output})
  if(NOT MSVC)
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endif()
endfunction()

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/[a-z]*.* ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.png)
# The lessons quote these.
list(APPEND embedded src/field/figure.cpp src/rig/skeleton.cpp)
embed(embeddedFiles embedded_files.cpp ${PROJECT_SOURCE_DIR} ${embedded})
embed(embeddedFonts embedded_files_of_fonts.cpp ${INTER_FOLDER} Inter-Regular.otf Inter-SemiBold.otf)
