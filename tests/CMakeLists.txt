find_package(Catch2 CONFIG REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC
  CATCH_CONFIG_ENABLE_BENCHMARKING FIELDWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC $<$<CONFIG:Release>:-O1>)
target_link_libraries(test_support PUBLIC Catch2::Catch2 fieldwalk::io nlohmann_json::nlohmann_json)
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
fieldwalk_warnings(test_support)

# One program a folder. Benchmarks are cases tagged [!benchmark], which run only when asked for.
foreach(folder rig field motion scene io picture export viewer cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(test_${folder} ${sources})
  set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(test_${folder} PRIVATE ${PROJECT_SOURCE_DIR}/src/${folder})
  target_link_libraries(test_${folder} PRIVATE test_support $<TARGET_NAME_IF_EXISTS:fieldwalk_${folder}>)
  if(folder MATCHES "viewer|cli")
    add_dependencies(test_${folder} fieldwalk)
    target_compile_definitions(test_${folder} PRIVATE FIELDWALK_PROGRAM="$<TARGET_FILE:fieldwalk>")
  endif()
  fieldwalk_warnings(test_${folder})
  add_test(NAME ${folder} COMMAND test_${folder})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT FIELDWALK_GL_DEBUG=1)
endforeach()

add_dependencies(test_viewer fieldwalk_observed)
target_compile_definitions(test_viewer PRIVATE FIELDWALK_OBSERVED="$<TARGET_FILE:fieldwalk_observed>")
target_include_directories(test_picture PRIVATE ${PROJECT_SOURCE_DIR}/src/render)

add_executable(assemble_shaders tools/assemble_shaders.cpp)
set_target_properties(assemble_shaders PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(assemble_shaders PRIVATE ${PROJECT_SOURCE_DIR}/src/render)
target_link_libraries(assemble_shaders PRIVATE fieldwalk::picture)
fieldwalk_warnings(assemble_shaders)

# tests/fuzz/run links this with libFuzzer. Compiling it here keeps it in step with the code that it calls.
add_library(fuzz_target OBJECT fuzz/fuzz_clip.cpp)
target_link_libraries(fuzz_target PRIVATE fieldwalk::io)
fieldwalk_warnings(fuzz_target)

add_test(NAME package
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
                 -DCOMPILER=${CMAKE_CXX_COMPILER} "-DPREFIXES=${CMAKE_PREFIX_PATH}"
                 "-DFLAGS=$<$<BOOL:${FIELDWALK_SANITIZE}>:-fsanitize=address,undefined>"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
