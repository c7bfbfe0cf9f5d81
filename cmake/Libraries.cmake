# Every outside library: the system's where it has one, or else built from a pinned release.
# The pinned ones are those of Debian 12, so that both routes are tested against the same code.
include(FetchContent)

set(FIELDWALK_SOURCES "" CACHE PATH "A folder with a subfolder of source for each library, used in place of fetching")
if(EMSCRIPTEN OR (CMAKE_CROSSCOMPILING AND WIN32))
  # The build machine's own libraries are no use there.
  set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
else()
  find_package(PkgConfig QUIET)
endif()

# Sets `source` to the library's folder, and notes its licence for packages. Its own CMake files are not run.
function(fetch_source name repository tag)
  string(TOUPPER ${name} upper)
  if(FIELDWALK_SOURCES AND IS_DIRECTORY ${FIELDWALK_SOURCES}/${name})
    set(FETCHCONTENT_SOURCE_DIR_${upper} ${FIELDWALK_SOURCES}/${name})
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                       GIT_SUBMODULES "" SOURCE_SUBDIR unused)
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR source)
  set(source ${source} PARENT_SCOPE)
  file(GLOB licences LIST_DIRECTORIES false ${source}/LICENSE* ${source}/copying.txt ${source}/COPYING.MPL2)
  foreach(licence IN LISTS licences)
    cmake_path(GET licence FILENAME file)
    configure_file(${licence} ${PROJECT_BINARY_DIR}/licences/${name}-${file} COPYONLY)
  endforeach()
endfunction()

# Makes `target` of headers in the HEADERS folders and of the FILES, which may be patterns, below `source`.
function(library_from_source target)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" "HEADERS;FILES;DEFINES;LINKS")
  list(TRANSFORM its_HEADERS PREPEND ${source}/ REGEX "^[^/][^:]*$")
  list(TRANSFORM its_FILES PREPEND ${source}/ REGEX "^[^/][^:]*$")
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${its_HEADERS})
  target_compile_definitions(${target} INTERFACE ${its_DEFINES})
  if(its_FILES)
    string(MAKE_C_IDENTIFIER built_${target} built)
    file(GLOB files ${its_FILES})
    add_library(${built} STATIC ${files})
    set_target_properties(${built} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(${built} SYSTEM PRIVATE ${its_HEADERS})
    target_compile_definitions(${built} PRIVATE ${its_DEFINES})
    target_compile_options(${built} PRIVATE -w)
    target_link_libraries(${built} PRIVATE ${its_LINKS})
    target_link_libraries(${target} INTERFACE ${built})
  endif()
  target_link_libraries(${target} INTERFACE ${its_LINKS})
endfunction()

# The usual case: a CMake package, or else the same target from source.
macro(package_or_source name target repository tag)
  find_package(${name} CONFIG QUIET)
  if(NOT TARGET ${target})
    fetch_source(${name} ${repository} ${tag})
    library_from_source(${target} ${ARGN})
  endif()
endmacro()

find_package(Threads REQUIRED)
package_or_source(glm glm::glm g-truc/glm 0.9.9.8 HEADERS .)
package_or_source(Eigen3 Eigen3::Eigen eigen-mirror/eigen 3.4.0 HEADERS .)
package_or_source(fmt fmt::fmt fmtlib/fmt 9.1.0 HEADERS include FILES src/format.cc)
package_or_source(FastFloat FastFloat::fast_float fastfloat/fast_float v3.9.0 HEADERS include)
package_or_source(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.11.2 HEADERS single_include)
package_or_source(tomlplusplus tomlplusplus::tomlplusplus marzer/tomlplusplus v3.3.0 HEADERS include)
package_or_source(meshoptimizer meshoptimizer::meshoptimizer zeux/meshoptimizer v0.18 HEADERS src FILES src/*.cpp)
if(NOT EMSCRIPTEN)
  package_or_source(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.1.2 HEADERS include)
endif()

find_package(PNG QUIET)
if(NOT TARGET PNG::PNG)
  if(NOT TARGET ZLIB::ZLIB)
    fetch_source(zlib madler/zlib v1.2.13)
    library_from_source(ZLIB::ZLIB HEADERS . FILES adler32.c crc32.c deflate.c inf[flt]*.c trees.c zutil.c)
  endif()
  fetch_source(png pnggroup/libpng v1.6.39)
  configure_file(${source}/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)
  library_from_source(PNG::PNG HEADERS . ${PROJECT_BINARY_DIR}/png FILES png.c png[egmprsw]*.c pngtrans.c
                      DEFINES PNG_ARM_NEON_OPT=0 LINKS ZLIB::ZLIB)
endif()

if(PKG_CONFIG_FOUND)
  pkg_check_modules(TINYGLTF QUIET IMPORTED_TARGET GLOBAL tinygltf)
endif()
if(TINYGLTF_FOUND)
  add_library(tinygltf::tinygltf ALIAS PkgConfig::TINYGLTF)
else()
  fetch_source(tinygltf syoyo/tinygltf v2.7.0)
  file(CONFIGURE OUTPUT tinygltf.cpp CONTENT
       "#include <nlohmann/json.hpp>\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
  library_from_source(tinygltf::tinygltf HEADERS . FILES ${PROJECT_BINARY_DIR}/tinygltf.cpp
                      DEFINES TINYGLTF_NO_INCLUDE_JSON TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE
                      LINKS nlohmann_json::nlohmann_json)
endif()

find_package(glfw3 3.3 CONFIG QUIET)
if(NOT TARGET glfw)
  fetch_source(glfw glfw/glfw 3.3.8)
  if(EMSCRIPTEN)
    # The page reports its keys and gamepads by GLFW's codes, and needs nothing else of it.
    library_from_source(glfw HEADERS include)
  else()
    block()
      set(CMAKE_UNITY_BUILD OFF)
      set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
      set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
      set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
      foreach(part BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS INSTALL)
        set(GLFW_${part} OFF)
      endforeach()
      add_subdirectory(${source} glfw EXCLUDE_FROM_ALL SYSTEM)
    endblock()
  endif()
endif()

find_package(DearImGui QUIET)
if(NOT TARGET DearImGui::DearImGui)
  fetch_source(imgui ocornut/imgui v1.86)
  set(imgui_files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
  if(NOT EMSCRIPTEN)
    list(APPEND imgui_files backends/imgui_impl_glfw.cpp)
  endif()
  library_from_source(DearImGui::DearImGui HEADERS . backends FILES ${imgui_files}
                      DEFINES GLFW_INCLUDE_NONE $<$<BOOL:${EMSCRIPTEN}>:IMGUI_IMPL_OPENGL_ES3>
                      LINKS glfw ${CMAKE_DL_LIBS})
endif()

# OpenGL's entry points. A browser's are linked by name, so there a call that WebGL 2 lacks does not compile.
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
if(EMSCRIPTEN)
  file(CONFIGURE OUTPUT ${glad_folder}/include/glad/gl.h CONTENT
       "#pragma once\n#include <GLES3/gl3.h>\n#define GLAD_API_PTR\n")
  add_library(glad INTERFACE)
  target_include_directories(glad SYSTEM INTERFACE ${glad_folder}/include)
else()
  find_program(GLAD_PROGRAM NAMES glad glad2)
  set(glad_command ${GLAD_PROGRAM})
  if(NOT GLAD_PROGRAM)
    # It is a Python program, which needs Jinja2.
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    fetch_source(glad Dav1dde/glad v2.0.2)
    set(glad_command ${CMAKE_COMMAND} -E chdir ${source} ${Python3_EXECUTABLE} -m glad)
  endif()
  add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${glad_command} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path ${glad_folder} c
    VERBATIM)
  add_library(glad STATIC ${glad_folder}/src/gl.c)
  set_target_properties(glad PROPERTIES UNITY_BUILD OFF)
  target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
endif()

# The interface's typeface, which is built into the program.
find_path(INTER_FOLDER Inter-SemiBold.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter rsms-inter-fonts
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT INTER_FOLDER)
  fetch_source(inter rsms/inter v3.19)
  set(INTER_FOLDER ${source}/docs/font-files)
elseif(EXISTS /usr/share/doc/fonts-inter/copyright)
  configure_file(/usr/share/doc/fonts-inter/copyright licences/inter-copyright.txt COPYONLY)
endif()
