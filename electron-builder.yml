appId: org.recreo.app
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
publish: null

# Everything is bundled into out/, and there are no native addons.
files:
  - out/**
  - LICENSE
npmRebuild: false
electronLanguages: [en, es]

fileAssociations:
  - ext: recreo
    name: Recreo saved game
    description: Recreo saved game
    mimeType: application/x-recreo-save
    role: Editor
  - ext: recreo-pack
    name: Recreo question pack
    description: Recreo question pack
    mimeType: application/x-recreo-pack
    role: Viewer

electronFuses:
  # The command line is this executable run as Node, since as Electron it cannot start without a display.
  runAsNode: true
  # Recreo has no cookies, and encrypting them would ask for the system's keyring.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature without which Apple silicon will not run even an unsigned build.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
  icon: build/icon.ico
  extraFiles:
    - from: scripts/packaging/shims/windows.cmd
      to: bin/recreo.cmd
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
  installerLanguages: [es_ES, en_US]
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # Each launch unpacks into a folder of its own. With a shared one, a second launch deletes the files of the first.
  # electron-builder's manual says that `false` does this, but its code does it only for `true`.
  unpackDirName: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: build/icon.icns
  category: public.app-category.board-games
  extendInfo:
    NSLocalNetworkUsageDescription: >-
      Para jugar desde otros dispositivos de esta red, mientras hay una sala abierta.
      To play from other devices on this network, while a room is open.
  extraResources:
    - from: scripts/packaging/shims/macos
      to: recreo

linux:
  target: [AppImage, deb, tar.gz]
  # `recreo` is the command line, which also opens the window.
  executableName: recreo-app
  icon: build/icons
  category: Game;BoardGame
  maintainer: The Recreo maintainers
  synopsis: Four table games for families and classes
  syncDesktopName: true
  desktop:
    entry:
      Comment[es]: Cuatro juegos de mesa para familias y clases
  extraFiles:
    - from: scripts/packaging/shims/linux
      to: recreo
appImage:
  # The default would turn Chromium's sandbox off for everyone, and not only where it cannot start.
  executableArgs: []
deb:
  # Electron links to two libraries that the default dependencies leave out. fpm wants its flags before any path.
  fpm: [--depends=libasound2, --depends=libgbm1, scripts/packaging/shims/deb=/usr/bin/recreo]
