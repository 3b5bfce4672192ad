id: cuda/rocm-library-not-found
cause: rocm-setup
title: a ROCm library can't be found
errors:
  - regex: '(?P<file>lib(?:amdhip64|amd_comgr|hsa-runtime64|hip[a-z_]+|roc(?:blas|fft|solver|sparse|rand|m_smi64|m-core|tracer64|tx64|profiler)[\w-]*|MIOpen|rccl)\.so[.\d]*):? cannot open shared object'
    near: cannot open shared object
  - regex: '(?P<file>amdhip64\w*\.dll).{0,40}(?:not found|could not be found)'
    near: amdhip64
unless: [{ other-software: true }, { gpu-vendor: nvidia }]
explanation:
  - The package was built to load {file}. Either ROCm isn't on the library path, or the installed ROCm is another release, whose libraries have other numbers.
  - The package was built for a ROCm release that is either not installed or not on the library path.
workarounds:
  - unless: { os: windows }
    text: If ROCm is installed in the usual place, put it on the library path.
    run: export LD_LIBRARY_PATH="/opt/rocm/lib${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
  - unless: { os: windows }
    text: >-
      If `/opt/rocm/lib` has no version of that library, install its package: `rocm-libs` brings the maths libraries, and
      `rccl` is RCCL. After an upgrade, remove the old release's packages first.
    root: in-place
  - text: Otherwise install the build of the package for your ROCm release, or the ROCm release that the package was built for.
sources:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/3rd-party/pytorch-install.rst
examples:
  match:
    - "ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory"
  near-miss:
    - "ImportError: librocksdb.so.6: cannot open shared object file: No such file or directory"
    - |
      Blender stops with:
      libamdhip64.so.6: cannot open shared object file: No such file or directory
    - |
      My card is an RTX 3060.
      ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory
