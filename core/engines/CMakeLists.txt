lifeboat_library(engines USES lifeboat_rules Threads::Threads)
target_include_directories(lifeboat_engines PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include)

# One kernel, compiled once for each instruction set. Kernel chooses among them at run time.
set_source_files_properties(kernel/portable.cpp kernel/avx2.cpp kernel/avx512.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_compile_definitions(lifeboat_engines PRIVATE LIFEBOAT_X86)
    set_source_files_properties(kernel/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(kernel/avx512.cpp PROPERTIES COMPILE_OPTIONS -mavx512f)
endif()
