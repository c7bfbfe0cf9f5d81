# A project of its own, since libFuzzer needs clang and every source instrumented. `run` builds it.
cmake_minimum_required(VERSION 3.25)
project(fieldwalk_fuzz LANGUAGES CXX)

find_package(glm CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

set(root ${PROJECT_SOURCE_DIR}/../..)
file(GLOB sources CONFIGURE_DEPENDS ${root}/src/base/text.cpp ${root}/src/rig/*.cpp ${root}/src/motion/clip/*.cpp
     ${root}/src/motion/clip_motion.cpp ${root}/src/io/bvh_reader.cpp ${root}/src/io/bvh_scanner.cpp)
add_executable(fuzz_bvh fuzz_bvh.cpp ${sources})
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_features(fuzz_bvh PRIVATE cxx_std_20)
target_compile_definitions(fuzz_bvh PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(fuzz_bvh PRIVATE -O1 -gline-tables-only ${sanitize})
target_include_directories(fuzz_bvh PRIVATE ${root}/include ${root}/src/motion)
target_link_libraries(fuzz_bvh PRIVATE glm::glm fmt::fmt ${sanitize})
