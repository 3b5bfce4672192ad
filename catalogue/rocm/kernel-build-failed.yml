id: cuda/rocm-kernel-build-failed
cause: rocm-setup
title: MIOpen can't build its kernels on this machine
errors:
  - HIPRTC_ERROR_COMPILATION
  - "MIOpen Error: {:text}Code object build failed"
clues:
  - "MIOpen(HIP): Error"
  - "miopenStatus{:UnknownError|InternalError}"
yields-to: [cuda/rocm-gfx-target, gpu-out-of-memory]
explanation: >-
  MIOpen, ROCm's library for convolutions, compiles kernels on first use and keeps them in a cache. That usually fails
  because the C++ headers are missing, the cache can't be written, or this release doesn't support the card.
workarounds:
  - when: { mentions: [file not found] }
    unless: { os: windows }
    text: A header wasn't found. Install the `libstdc++` development package of the newest GCC on the system.
    root: in-place
  - text: Try the build of your framework for the ROCm release that is installed, and check that it supports your card.
  - text: Look for the first `MIOpen` line in the log, which gives the reason.
sources:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/11130
examples:
  match:
    - "MIOpen(HIP): Error [Compile] naive_conv.cpp: HIPRTC_ERROR_COMPILATION (6)\nfatal error: 'cmath' file not found"
    - "RuntimeError: miopenStatusUnknownError"
  near-miss:
    - "MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb Performance may degrade."
