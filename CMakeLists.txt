cmake_minimum_required(VERSION 3.25)
project(fieldwalk VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A studio for a walking character made of distance fields")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(FIELDWALK_WERROR "Treat compiler warnings as errors" OFF)
option(FIELDWALK_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CMAKE_UNITY_BUILD "Compile each module as one unit, which is several times quicker from scratch" ON)
include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests and benchmarks, which run on Linux" ON LINUX OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Modules)
include(Libraries)

foreach(module base assets rig field motion scene io model render picture export viewer cli)
  add_subdirectory(src/${module})
endforeach()

include(Install)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
