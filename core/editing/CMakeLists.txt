lifeboat_library(editing MOC USES lifeboat_document)

# Under a sanitizer, GCC takes the contents of an empty std::optional<Rule> for used.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_compile_options(lifeboat_editing PUBLIC -Wno-maybe-uninitialized)
endif()
