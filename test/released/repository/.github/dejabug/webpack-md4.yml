id: js/webpack-md4
cause: toolchain-too-old
title:
  - when: { webpack: "<5.61.0", node: known }
    text: webpack {webpack} needs a hash that Node.js {node} has turned off
  - the build needs a hash that Node.js 17 and later have turned off
errors:
  - "error:0308010C:digital envelope routines::unsupported"
when: { mentions: [webpack] }
explanation: From release 17, Node.js refuses MD4 by default. Older releases of webpack and its loaders hash with it.
workarounds:
  - unless: { webpack: ">=5.61.0" }
    text: Move to webpack 5.61 or later.
    run: npm install --save-dev "webpack@^5.61.0"
  - text: Allow the old hash in this shell, then build again.
    run: export NODE_OPTIONS=--openssl-legacy-provider
sources:
  - https://github.com/webpack/webpack/issues/14532
  - https://github.com/rustwasm/rust-webpack-template/issues/179
examples:
  match:
    - body: |
        Error: error:0308010C:digital envelope routines::unsupported

        webpack 4.46.0, Node.js v18.17.1
      says: [webpack 4.46.0, Node.js 18.17.1, npm install]
    - body: |
        Error: error:0308010C:digital envelope routines::unsupported

        webpack 5.88.2
      never: [npm install]
  near-miss:
    - "Loading my PKCS12 key gives Error: error:0308010C:digital envelope routines::unsupported"

causes:
  toolchain-too-old:
    meaning: a build tool is older than this Node.js needs
    advice:
      - { text: Look for build tools that have a newer release., run: npm outdated }
packages:
  webpack: []
  node: [node.js, nodejs]
