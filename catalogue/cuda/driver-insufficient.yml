id: cuda/driver-insufficient
cause: driver-too-old
title: the NVIDIA driver is older than the CUDA runtime needs
errors:
  - driver version is insufficient for CUDA
  - CUDA driver version is insufficient
  - cudaErrorInsufficientDriver
  - CUDA_ERROR_INSUFFICIENT_DRIVER
  - API call is not supported in the installed CUDA driver
  - cudaErrorCallRequiresNewerDriver
  - "undefined symbol: {:cuTensorMapEncodeTiled|cuGetProcAddress_v2|cuLaunchKernelEx|cuDevicePrimaryCtxRelease_v2|cuDevicePrimaryCtxRetain|cuDevicePrimaryCtxGetState}"
unless: { other-software: true }
explains: [cuda/no-device]
explanation:
  - when: { nvidia-driver: known }
    text: >-
      Driver {nvidia-driver} supports CUDA up to {max-cuda}, and this program appears to use a newer CUDA. CUDA 13
      needs driver 580 or later, CUDA 12 needs 525, and CUDA 11 needs 450.
  - >-
    This program's CUDA needs a newer driver than it finds: 580 or later for CUDA 13, 525 for CUDA 12, and 450 for
    CUDA 11. CUDA says the same when it finds no driver at all, so check that `nvidia-smi` works where the program runs.
workarounds:
  - text: "{give-pod-gpu}"
  - when: { container: true }
    unless: { on-kubernetes: true }
    text: Start the container with {with-the-gpu}. Without it, there is no driver inside.
    tried: { signal: gave-container-the-gpu }
  - when: { uses-torch: true, uses-jax: false, usable-cuda: known }
    # That wording is CTranslate2's, which brings its own CUDA runtime.
    unless: [{ inference-server: known }, { mentions: [CUDA failed with error] }]
    text: Install a PyTorch that this driver can run.
    install: { packages: torch, for: cuda }
  - when: { uses-jax: true, usable-cuda: known }
    text: Install a JAX that this driver can run.
    install: { packages: jax, for: cuda }
  - text: Update the NVIDIA driver and restart. {where-to-update-driver}
    root: in-place
    tried: { signal: updated-the-driver }
  - text: Or install the build of your framework for CUDA {usable-cuda}, which this machine can run.
  - unless: { usable-cuda: known }
    text: Or install a build of your framework for a CUDA no newer than the "CUDA Version" that this shows.
    run: nvidia-smi
sources:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/manage-gpus/scheduling-gpus.md
examples:
  match:
    - "InternalError: cudaGetDevice() failed. Status: CUDA driver version is insufficient for CUDA runtime version"
    - body: |
        cupy_backends.cuda.api.runtime.CUDARuntimeError: cudaErrorInsufficientDriver
        NVIDIA-SMI 470.82.01    Driver Version: 470.82.01    CUDA Version: 11.4
      says: [up to 11.4, for CUDA 11]
    - body: "Our Docker image fails on Kubernetes:\nRuntimeError: CUDA driver version is insufficient for CUDA runtime version"
      says: ["nvidia.com/gpu"]
      never: ["--gpus all"]
  near-miss:
    - "The miner stops with: CUDA driver version is insufficient for CUDA runtime version"
    - "cuda_dnn.cc:453] Possibly insufficient driver version: 535.104.5"
    - "OpenCV(4.8.0) error: (-217:Gpu API call) CUDA driver version is insufficient for CUDA runtime version"
