# Cross-compiles for big-endian Linux: cmake --toolchain cmake/s390x.cmake -S . -B DIR
# Debian's packages for it are gcc-s390x-linux-gnu, libc6-dev-s390x-cross and qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR s390x)

set(CMAKE_C_COMPILER s390x-linux-gnu-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/s390x-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-s390x -L ${CMAKE_FIND_ROOT_PATH})
