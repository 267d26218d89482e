appId: org.clew.studio
productName: Clew
copyright: Copyright 2026 The Clew authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  buildResources: packaging

files:
  - out/**
  - examples/*/*.json
  - LICENSE
  - NOTICE
  # Everything else is bundled. Of TensorFlow.js, only the wasm backend's Node builds are loaded.
  - '!node_modules/!(@tensorflow|seedrandom|node-fetch|whatwg-url|tr46|webidl-conversions)/**'
  - '!node_modules/@tensorflow/!(tfjs-core|tfjs-layers|tfjs-backend-wasm)/**'
  - '!node_modules/@tensorflow/*/dist/**'
  - node_modules/@tensorflow/*/dist/{*.node.js,*.wasm}

npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Education
  executableName: clew-studio

# By default the menu entry would pass --no-sandbox.
appImage:
  executableArgs: []

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.education

win:
  target: [nsis, zip]

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
