# find_package(Hedra) defines Hedra_PLUGIN, the imported targets Hedra::plugin and Hedra::opt, and
#
#   hedra_optimize(TARGET [OPTION...])
#
# which compiles the target's C, C++ and Fortran with Hedra, given options such as -hedra-parallel.

get_filename_component(_hedra_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(Hedra_PLUGIN "${_hedra_prefix}/lib/libhedra_plugin.so")
if(NOT TARGET Hedra::plugin)
  add_library(Hedra::plugin MODULE IMPORTED)
  set_target_properties(Hedra::plugin PROPERTIES IMPORTED_LOCATION "${Hedra_PLUGIN}")
  add_executable(Hedra::opt IMPORTED)
  set_target_properties(Hedra::opt PROPERTIES IMPORTED_LOCATION "${_hedra_prefix}/bin/hedra-opt")
endif()
unset(_hedra_prefix)

function(hedra_optimize target)
  get_target_property(plugin Hedra::plugin IMPORTED_LOCATION)
  list(JOIN ARGN " " options)

  set(served FALSE)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(FILTER languages INCLUDE REGEX "^(C|CXX|Fortran)$")
  foreach(language IN LISTS languages)
    set(compiler "${CMAKE_${language}_COMPILER_ID} ${CMAKE_${language}_COMPILER_VERSION}")
    if(compiler MATCHES "^(Clang|LLVMFlang) 22\\.")
      set(served TRUE)
      set(flags "-fpass-plugin=${plugin}")
      if(ARGN)
        # On the command line, where build caches see them. A bare -mllvm would reach the assembler too.
        set(front_end -Xclang)
        if(language STREQUAL Fortran)
          set(front_end -Xflang)
        endif()
        list(APPEND flags "SHELL:${front_end} -mllvm ${front_end} \"-hedra-options=${options}\"")
      endif()
      foreach(flag IN LISTS flags)
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${language}>:${flag}>")
      endforeach()
    else()
      message(WARNING "Hedra needs clang 22 or flang 22, but the ${language} compiler is ${compiler}. "
                      "Set CMAKE_${language}_COMPILER if ${target} has ${language} sources.")
    endif()
  endforeach()
  if(NOT served)
    message(FATAL_ERROR "No compiler of this project can load Hedra.")
  endif()
endfunction()
