# Patches a copy of a dependency's source. A hunk that does not match is an error.
find_package(Git REQUIRED)

function(_masklab_apply_patch patch folder)
  # Inside somebody's repository, `git apply` takes paths from its top and silently skips the rest.
  # A git directory that does not exist keeps it from finding one. The patches and their targets
  # have Unix line ends, whatever the user's git would make of them.
  execute_process(
    COMMAND "${GIT_EXECUTABLE}" "--git-dir=${folder}/no-repository"
      -c core.autocrlf=false -c core.eol=lf apply --whitespace=nowarn "${patch}"
    WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# masklab_patch(<source folder> <patched folder> <patch>...)
# Makes the patched copy, and makes it again whenever a patch changes.
function(masklab_patch source patched)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(stamp "${source}")
  foreach(patch IN LISTS ARGN)
    file(SHA256 "${patch}" hash)
    string(SHA256 stamp "${stamp}${hash}")
  endforeach()
  if(EXISTS "${patched}/${stamp}")
    return()
  endif()

  file(REMOVE_RECURSE "${patched}")
  file(COPY "${source}/include" "${source}/src" DESTINATION "${patched}")
  file(GLOB_RECURSE copies "${patched}/*")
  file(TOUCH ${copies}) # A file that a removed patch had changed must be compiled again.
  foreach(patch IN LISTS ARGN)
    _masklab_apply_patch("${patch}" "${patched}")
  endforeach()
  file(TOUCH "${patched}/${stamp}")
endfunction()
