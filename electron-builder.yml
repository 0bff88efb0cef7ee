appId: game.sundown.desktop
productName: Sundown
copyright: Copyright © The Sundown contributors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: dist
  buildResources: resources
icon: resources/icon.png

# Every dependency is bundled into out/, and none is native.
npmRebuild: false
files:
  - out/**
  - '!out/main/cli.js'
  - '!node_modules/**'
extraResources:
  - LICENSE
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt

# A deb must name a maintainer and a home page. The workflow puts in the repository's address.
extraMetadata:
  author:
    name: The Sundown contributors
    email: sundown@example.invalid
  homepage: https://example.invalid/sundown
  desktopName: sundown.desktop

afterPack: scripts/setup/mac-uuid.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  target: nsis
nsis:
  oneClick: true
  perMachine: false

mac:
  category: public.app-category.card-games
  target:
    - target: dmg
      arch: [arm64, x64]
  # Apple Silicon calls an unsigned app damaged. The hardened runtime only matters for notarising.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Sundown finds tables on your network, and lets your friends' phones join yours.
    NSBonjourServices: [_sundown._tcp]

linux:
  category: Game;CardGame
  synopsis: Play BANG! with friends in one room
  executableName: sundown
  syncDesktopName: true
  # An AppImage cannot set up its sandbox on Ubuntu 24.04, hence the deb.
  target: [deb, AppImage]
appImage:
  # The default is --no-sandbox. The AppImage's own start script still adds that where it must, and the launcher warns.
  executableArgs: []
