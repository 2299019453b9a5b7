# A family's routines.cpp is compiled once for each instruction set, and a kernel chooses among
# them at run time. The compiler maps Portable's two lanes to SSE2, NEON or plain words.
file(GLOB routines CONFIGURE_DEPENDS */routines.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${routines})
add_library(lifeboat_families STATIC ${sources})
target_link_libraries(lifeboat_families PUBLIC lifeboat_engines)

function(lifeboat_routines set lanes)
    string(TOLOWER ${set} name)
    add_library(lifeboat_routines_${name} OBJECT ${routines})
    target_compile_definitions(lifeboat_routines_${name} PRIVATE
        LIFEBOAT_SET=${set} LIFEBOAT_ISA=${name} LIFEBOAT_LANES=${lanes})
    target_compile_options(lifeboat_routines_${name} PRIVATE ${ARGN})
    target_sources(lifeboat_families PRIVATE $<TARGET_OBJECTS:lifeboat_routines_${name}>)
    set_property(TARGET lifeboat_families APPEND PROPERTY
        ROUTINE_OBJECTS $<TARGET_OBJECTS:lifeboat_routines_${name}>)
endfunction()

lifeboat_routines(Portable 2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_compile_definitions(lifeboat_engines PRIVATE LIFEBOAT_X86)
    target_compile_definitions(lifeboat_families PRIVATE LIFEBOAT_X86)
    lifeboat_routines(Avx2 4 -mavx2)
    lifeboat_routines(Avx512 8 -mavx512f)
endif()

# RuleCatalog::builtIn is declared in core/rules and defined here, so whatever links the rules
# links the families too.
target_link_libraries(lifeboat_rules INTERFACE lifeboat_families)
set_target_properties(lifeboat_rules PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)
