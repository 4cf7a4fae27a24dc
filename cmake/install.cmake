# The game finds ../share/inglewold from its executable, so these places are fixed within the
# prefix, and the prefix can be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(docs share/doc/inglewold)

install(TARGETS inglewold DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/inglewold PATTERN "*.po" EXCLUDE)
install(DIRECTORY docs examples DESTINATION ${docs} PATTERN embed EXCLUDE)
install(FILES README.md LICENSE packaging/copyright DESTINATION ${docs})

install(FILES packaging/inglewold.desktop DESTINATION share/applications)
install(FILES packaging/inglewold.metainfo.xml DESTINATION share/metainfo
  RENAME org.inglewold.Inglewold.metainfo.xml)
install(FILES packaging/inglewold.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(side 48 128 256)
  install(FILES packaging/icon-${side}.png DESTINATION share/icons/hicolor/${side}x${side}/apps
    RENAME inglewold.png)
endforeach()
install(FILES packaging/inglewold.6 DESTINATION share/man/man6)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions
  RENAME inglewold)

# These are compiled into the executable, so their notices travel with it.
foreach(package libcli11-dev libglm-dev libimgui-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/notices RENAME ${package}
    OPTIONAL)
endforeach()
