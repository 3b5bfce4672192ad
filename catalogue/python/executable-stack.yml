id: python/executable-stack
cause: platform-unsupported
title: the system refuses a library that asks for an executable stack
errors:
  - cannot enable executable stack as shared object requires
  - cannot enable executable stack
when: { ml-import: true }
explains: [package-mismatch]
explanation: >-
  Some older wheels are marked, usually by accident, as needing an executable stack. From 2.41 on, glibc won't load
  them, so this often starts after a system or base image update. WSL 1 refuses them too.
workarounds:
  - when: { mentions: ["libctranslate2{:word}"] }
    text: CTranslate2 4.6 no longer has the mark.
    install: "ctranslate2>=4.6"
  - unless: { mentions: ["libctranslate2{:word}"] }
    text: Upgrade {the-failing-package}. Newer releases have mostly dropped the mark.
  - text: To keep this release, run `patchelf --clear-execstack` on the file that the message names (patchelf 0.18 or later).
  - when: { container: true }
    text: Or pin a base image with an older glibc, such as Debian's `bookworm`.
sources:
  - https://github.com/OpenNMT/CTranslate2/issues/1849
  - https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
examples:
  match:
    - "import torch fails:\nImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument"
  near-miss:
    - "The game server stops: libsteam_api.so: cannot enable executable stack as shared object requires: Invalid argument"
