id: jax/tpu-in-use
cause: tpu-setup
title: another process holds the TPU
errors:
  - "TPU is already in use by"
  - "libtpu.so {:is |}already in {:use|used}"
  - "accessing libtpu multi-process lockfile"
  - "open(/dev/{:accel|vfio/}{:number}): {:Device or resource busy|Operation not permitted}"
  - "Couldn't open {:device:|iommu group} /dev/{:accel|vfio/}{:number}"
explains: [jax/tpu-not-found, jax/libtpu-out-of-step, cpu-only-build, gpu-not-detected]
explanation: >-
  Only one process at a time can open a TPU. The holder is often a notebook kernel, a run that hasn't ended, or a
  parent process or data loader that also started JAX or TensorFlow.
workarounds:
  - text: If an earlier run or a notebook has used the TPU, end it or restart that kernel. In helper processes, set `JAX_PLATFORMS=cpu`.
  - text: This finds the holder. Stop it only if it is yours.
    run: sudo lsof -w /dev/accel* /dev/vfio/*
    root: true
    unless: { os: windows }
  - text: If nothing holds it, remove the lock file that another user's run left behind.
    run: sudo rm -f /tmp/libtpu_lockfile
    root: true
    unless: { os: windows }
sources:
  - https://github.com/jax-ml/jax/issues/22070
  - https://github.com/marin-community/marin/issues/2618
examples:
  match:
    - "RuntimeError: Unable to initialize backend 'tpu': ABORTED: The TPU is already in use by process with pid 4242. Not attempting to load libtpu.so in this process."
    - "RuntimeError: TPU initialization failed: open(/dev/vfio/1): Device or resource busy: Device or resource busy; Couldn't open iommu group /dev/vfio/1"
  near-miss:
    - "qemu: vfio 0000:01:00.0: failed to open /dev/vfio/1: Device or resource busy"
