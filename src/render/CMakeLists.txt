fieldwalk_module(render)
target_link_libraries(fieldwalk_render PUBLIC fieldwalk::field glad PRIVATE fieldwalk::assets fmt::fmt)
target_include_directories(fieldwalk_render PUBLIC ${PROJECT_SOURCE_DIR}/shaders/frame)

# The context that needs no window.
if(linux IN_LIST platforms)
  pkg_check_modules(EGL REQUIRED IMPORTED_TARGET GLOBAL egl)
  target_link_libraries(fieldwalk_render PRIVATE PkgConfig::EGL)
elseif(windows IN_LIST platforms)
  target_link_libraries(fieldwalk_render PRIVATE opengl32 gdi32)
elseif(macos IN_LIST platforms)
  target_link_libraries(fieldwalk_render PRIVATE "-framework OpenGL")
endif()
