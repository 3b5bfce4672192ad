id: jax/cuda-init-failed
cause: driver-unavailable
title: JAX can't reach a GPU through the NVIDIA driver
clues:
  - "FAILED_PRECONDITION: No visible GPU devices"
  - "Failed precondition: No visible GPU devices"
  - "operation cuInit(0) failed"
  - "backend {:cuda|gpu}: {:text}No visible GPU devices"
  - "{logged:failed call to cuInit}"
# TensorFlow logs this too, on any machine without a GPU.
when:
  any:
    - logged: unknown
    - mentions:
        - Jax could not find GPU
        - no platforms that are instances of gpu are present
        - "Unknown backend{::|} {:gpu|cuda}"
        - "backend = _init_backend(platform)"
unless: [{ gpu-vendor: [amd, apple, intel] }, { on-tpu: true }]
yields-to:
  - driver-too-old
  - gpu-out-of-memory
  - cuda/no-device
  - cuda/cuinit-unknown-error
  - cuda/driver-library-mismatch
  - cuda/driver-library-not-found
  - cuda/fabric-manager
explanation:
  - when: { mentions: [Unknown CUDA error 303, CUDA_ERROR_SHARED_OBJECT_INIT_FAILED] }
    text: The CUDA build of JAX is installed, but the driver's library, `libcuda.so.1`, can't be loaded. pip never installs it.
  - The CUDA build of JAX is installed, but the driver did not start or shows this process no GPU.
workarounds:
  - text: "{give-pod-gpu}"
  - text: Start the container with {with-the-gpu}.
    when: { container: true }
    unless: { on-kubernetes: true }
    tried: { signal: gave-container-the-gpu }
  - text: Run the program in a job that has a GPU. Login nodes usually have none.
    when: { cluster: true }
    unless: { on-kubernetes: true }
  - text: Check in the same shell that the driver answers, and that `CUDA_VISIBLE_DEVICES` is not hiding the GPU.
    run: |-
      nvidia-smi
      printenv CUDA_VISIBLE_DEVICES
  - text: If this process is meant to run on the CPU, say so.
    run: export JAX_PLATFORMS=cpu
sources:
  - https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/manage-gpus/scheduling-gpus.md
examples:
  match:
    - title: JAX doesn't find the GPU
      body: "RuntimeError: jaxlib/cuda/versions_helpers.cc:113: operation cuInit(0) failed: Unknown CUDA error 303; cuGetErrorName failed."
      says: [libcuda.so.1]
    - title: No visible GPU devices
      body: "RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices."
    - "E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_INVALID_DEVICE: invalid device ordinal\nERROR: Jax could not find GPU. This can be either because your machine doesn't have a GPU"
  near-miss:
    - |
      My card is a Radeon RX 6800.
      RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
    - |
      This is on a TPU VM.
      RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
    - "E tensorflow/stream_executor/cuda/cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_INVALID_DEVICE"
