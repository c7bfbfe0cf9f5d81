# Makes DearImGui::DearImGui: the library with its GLFW and OpenGL 3 back ends, as Debian and Ubuntu
# (include/imgui, with backends/ inside) or conda-forge (all in include/) lay it out.
find_path(DearImGui_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_path(DearImGui_BACKEND_DIR imgui_impl_glfw.h
          PATHS ${DearImGui_INCLUDE_DIR} PATH_SUFFIXES backends NO_DEFAULT_PATH)
find_library(DearImGui_LIBRARY imgui)
# Debian's static library leaves its font rasteriser to these.
find_library(DearImGui_STB_LIBRARY stb)
find_library(DearImGui_FREETYPE_LIBRARY freetype)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(
  DearImGui REQUIRED_VARS DearImGui_LIBRARY DearImGui_INCLUDE_DIR DearImGui_BACKEND_DIR)

if(DearImGui_FOUND AND NOT TARGET DearImGui::DearImGui)
  add_library(DearImGui::DearImGui UNKNOWN IMPORTED GLOBAL)
  set_target_properties(DearImGui::DearImGui PROPERTIES IMPORTED_LOCATION ${DearImGui_LIBRARY})
  target_include_directories(DearImGui::DearImGui INTERFACE ${DearImGui_INCLUDE_DIR} ${DearImGui_BACKEND_DIR})
  target_link_libraries(DearImGui::DearImGui INTERFACE glfw ${CMAKE_DL_LIBS})
  foreach(helper STB FREETYPE)
    if(DearImGui_${helper}_LIBRARY AND DearImGui_LIBRARY MATCHES "\\.a$")
      target_link_libraries(DearImGui::DearImGui INTERFACE ${DearImGui_${helper}_LIBRARY})
    endif()
  endforeach()
endif()
