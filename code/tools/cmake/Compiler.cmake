# How every target is compiled and linked.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# What judges use. -O3 only takes longer to compile.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would round a figure's coordinates differently by platform.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 warns about its own library's `"text" + std::string` (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(PURI_WERROR)
  add_compile_options(-Werror)
endif()
if(PURI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

if(PURI_COVERAGE)
  add_compile_options(--coverage -O0)
  add_link_options(--coverage)
endif()
if(PURI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -O1)
endif()

# For code that is compiled more often than it is run.
function(puri_compile_quickly target)
  if(NOT PURI_COVERAGE)
    target_compile_options(${target} PRIVATE -Og)
  endif()
endfunction()

# Loading a shared libstdc++ takes longer than most of these programs run.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT PURI_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static PURI_CAN_LINK_STATICALLY)
  add_library(huge-pages OBJECT "${PROJECT_SOURCE_DIR}/code/common/huge_pages.cpp")
endif()

# A program for readers, in bin/.
function(puri_add_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PURI_OUTPUT_DIR}/bin")
  if(PURI_CAN_LINK_STATICALLY AND TARGET huge-pages)
    target_link_options(${name} PRIVATE -static -Wl,--gc-sections)
  endif()
  if(TARGET huge-pages)
    target_link_libraries(${name} PRIVATE huge-pages)
  endif()
  add_dependencies(programs ${name})
endfunction()

add_custom_target(programs)
add_custom_target(generated)
add_dependencies(generated programs)
