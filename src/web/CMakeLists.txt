set(FIELDWALK_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site is put")

# Makes a static site in `folder`: the viewer and the given sources as WebAssembly, and the page that hosts it.
function(fieldwalk_site target folder)
  set(bridge ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bridge.js)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE -Wl,--whole-archive fieldwalk::viewer -Wl,--no-whole-archive)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME fieldwalk RUNTIME_OUTPUT_DIRECTORY ${folder}
                                             LINK_DEPENDS ${bridge})
  # Above -O1 the link runs wasm-opt, which in conda-forge's Emscripten is too old for its compiler.
  target_link_options(${target} PRIVATE -O1 -Wl,--strip-all --no-entry --js-library=${bridge}
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=_sbrk
    -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,stackSave,stackRestore)

  file(GLOB pages CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/*)
  foreach(file IN LISTS pages ITEMS ${PROJECT_SOURCE_DIR}/assets/fieldwalk.png ${PROJECT_SOURCE_DIR}/LICENSE)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${folder}/${name} COPYONLY)
  endforeach()
  file(COPY ${PROJECT_BINARY_DIR}/licences DESTINATION ${folder})
endfunction()

# The page calls into the viewer, so there is no `main` and no source here.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fieldwalk_site(fieldwalk ${FIELDWALK_SITE} ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
