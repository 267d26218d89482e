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
  # Of TensorFlow.js, only the Node builds and the wasm files are loaded.
  - '!node_modules/@tensorflow/*/{dist,wasm-out}/**'
  - node_modules/@tensorflow/*/dist/{*.node.js,*.wasm}
  - node_modules/@tensorflow/*/wasm-out/*.js
  - '!node_modules/@tensorflow/{tfjs,tfjs-node,tfjs-converter,tfjs-data,tfjs-layers,tfjs-backend-webgl}/**'
  - '!node_modules/@types/**'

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
