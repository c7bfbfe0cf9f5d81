find_program(GLAD_PROGRAM NAMES glad glad2 REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
          --out-path ${glad_dir} c
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
set_target_properties(glad PROPERTIES UNITY_BUILD OFF)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

pkg_check_modules(EGL REQUIRED IMPORTED_TARGET GLOBAL egl)

fieldwalk_module(render)
target_link_libraries(fieldwalk_render PUBLIC fieldwalk::field glad PRIVATE fieldwalk::assets fmt::fmt PkgConfig::EGL)
target_include_directories(fieldwalk_render PUBLIC ${PROJECT_SOURCE_DIR}/shaders/frame)
