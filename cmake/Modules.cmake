# Compiler options and the one recipe that every folder of src/ is built by.

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# Nothing reads errno after a maths call, and without it square roots inline and vectorise.
add_compile_options(-fno-math-errno)
if(FIELDWALK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

function(fieldwalk_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion
                         -Wno-missing-field-initializers $<$<BOOL:${FIELDWALK_WERROR}>:-Werror>)
endfunction()

# Makes the library fieldwalk::NAME of every .cpp file below the calling folder. Its headers are reached
# through a folder of its own, so including a module that is not linked fails to compile.
function(fieldwalk_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(fieldwalk_${name} STATIC ${sources})
  add_library(fieldwalk::${name} ALIAS fieldwalk_${name})
  set(headers ${PROJECT_BINARY_DIR}/headers/${name})
  file(MAKE_DIRECTORY ${headers}/fieldwalk)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/fieldwalk/${name} ${headers}/fieldwalk/${name} SYMBOLIC)
  target_include_directories(fieldwalk_${name} PUBLIC $<BUILD_INTERFACE:${headers}>
                             PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(fieldwalk_${name} PUBLIC cxx_std_20)
  set_target_properties(fieldwalk_${name} PROPERTIES EXPORT_NAME ${name})
  fieldwalk_warnings(fieldwalk_${name})
endfunction()
