# Cross-compiles for WebAssembly: cmake --toolchain cmake/wasm32.cmake -S . -B DIR
# Debian's packages for it are clang, lld, wasi-libc, libclang-rt-14-dev-wasm32 and binaryen.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

set(CMAKE_C_COMPILER clang CACHE STRING "A clang that targets WebAssembly")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Every current browser and Node has both. Without the first, memcpy and memset are loops, and
# without the second the move generators take the plain path.
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -msimd128")
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)

set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "A module is downloaded, so size comes first")
set(BUILD_SHARED_LIBS OFF CACHE BOOL "WebAssembly has no shared libraries")
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
