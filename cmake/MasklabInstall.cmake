# `cmake --install` writes the headers, the libraries and a package for find_package(masklab).
option(MASKLAB_INSTALL "Add masklab's install rules" ${PROJECT_IS_TOP_LEVEL})
if(NOT MASKLAB_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/masklab")

foreach(name IN ITEMS rules core)
  if(TARGET masklab_${name})
    set_target_properties(masklab_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS masklab_${name} EXPORT masklab
      INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
endforeach()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core/include/masklab" TYPE INCLUDE)

# The libraries depend on no other package, so their exported targets are the whole configuration.
install(EXPORT masklab NAMESPACE masklab:: FILE masklabConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file("${PROJECT_BINARY_DIR}/masklabConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/masklabConfigVersion.cmake" DESTINATION "${package_dir}")
