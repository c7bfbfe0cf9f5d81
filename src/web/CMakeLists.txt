# The static site: the viewer as WebAssembly, and the page that hosts it.
set(FIELDWALK_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site is put")

# The page calls into the viewer, so there is no `main` and no source here.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(fieldwalk ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(fieldwalk PRIVATE -Wl,--whole-archive fieldwalk::viewer -Wl,--no-whole-archive)
set_target_properties(fieldwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FIELDWALK_SITE}
                                           LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
# Above -O1 the link runs wasm-opt, which in conda-forge's Emscripten is too old for its compiler.
target_link_options(fieldwalk PRIVATE -O1 -Wl,--strip-all --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=_sbrk
  -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,UTF8ToString,stackSave,stackRestore)

file(GLOB pages CONFIGURE_DEPENDS page/*)
foreach(file IN LISTS pages ITEMS ${PROJECT_SOURCE_DIR}/assets/fieldwalk.png ${PROJECT_SOURCE_DIR}/LICENSE)
  cmake_path(GET file FILENAME name)
  configure_file(${file} ${FIELDWALK_SITE}/${name} COPYONLY)
endforeach()
file(COPY ${PROJECT_BINARY_DIR}/licences DESTINATION ${FIELDWALK_SITE})
