id: python/illegal-instruction
cause: platform-unsupported
title: the package uses instructions that this processor doesn't have
errors:
  - Illegal instruction (core dumped)
  - "Illegal instruction: 4"
  - illegal hardware instruction
  - "Fatal Python error: Illegal instruction"
  - "{:SIGILL|signal 4}{:,|} {:(|}Illegal instruction"
  - "signal {:4: |}SIGILL"
  - "WinError -1073741795"
  - "0xc000001d"
  - "NumPy was built with baseline optimizations{...}but your machine doesn't support"
  - regex: '^(?:.*\d+ )?Illegal instruction\b'
    near: Illegal instruction
when: { any: [{ uses-models: true }, { mentions: ["{:python|python3|pip|conda|site-packages}"] }] }
# A GPU kernel that crashes is reported in the same words.
unless: { mentions: [an illegal instruction was encountered, CUDA_ERROR_ILLEGAL_INSTRUCTION, Warp Illegal Instruction] }
flags:
  arm32: { when: { mentions: ["{:armv6|armv6l|armv7|armv7l|armhf}"] } }
explanation:
  - when: { os: macos }
    text: On Apple silicon this usually means that Python is an Intel build, running under Rosetta, and has installed Intel wheels that need AVX.
  - when: { any: [{ arch: arm64 }, { arm32: true }] }
    text: The wheel was probably built for a newer ARM processor than this one.
  - Prebuilt wheels usually assume AVX or AVX2. Older and low-power processors lack them, and virtual machines and emulators often hide them.
workarounds:
  - when: { any: [{ jetson-board: true }, { arch: arm64, os: linux }] }
    text: Name the processor for OpenBLAS, whose copy in NumPy 1.19.5 crashes while it detects it.
    run: export OPENBLAS_CORETYPE=ARMV8
  - when: { os: macos }
    text: On Apple silicon, install an arm64 Python, and create the environment again. In Docker, use an arm64 image. This should then print `arm64`.
    run: python -c "import platform; print(platform.machine())"
  - unless: [{ os: [macos, windows] }, { arch: arm64 }, { arm32: true }, { jetson-board: true }]
    text: If this prints nothing, the processor has no AVX. Use a build that doesn't need it, or in a virtual machine set the CPU type to `host`.
    run: grep -o -w -E "avx|avx2" /proc/cpuinfo | sort -u
  - when: { arm32: true }
    text: Find the import that crashes, with Python's `-X faulthandler` option. Then try your distribution's build of that package or an older release, or build it for this processor.
  - unless: { arm32: true }
    text: Find the import that crashes, with Python's `-X faulthandler` option. Then try conda-forge's build of that package or an older release, or build it on this machine.
sources:
  - https://github.com/numpy/numpy/issues/18131
  - https://github.com/numpy/numpy/blob/main/doc/source/user/troubleshooting-importerror.rst
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - ">>> import tensorflow\nIllegal instruction (core dumped)"
    - body: "On macOS 14 with an M2, import tensorflow gives\nzsh: illegal hardware instruction  python"
      says: [arm64]
      never: [cpuinfo]
    - body: "On an armv7l board, import tensorflow gives\nIllegal instruction (core dumped)"
      says: ["ARM processor"]
      never: ["conda-forge", "avx"]
  near-miss:
    - "torch raises RuntimeError: CUDA error: an illegal instruction was encountered"
    - "The editor crashes on start:\nIllegal instruction (core dumped)"
    - |
      torch, under cuda-gdb:
      CUDA Exception: Warp Illegal Instruction
      Thread 1 received signal SIGILL
