id: cuda/no-device
cause: driver-unavailable
title: the NVIDIA driver shows this process no GPU
errors:
  - cudaErrorNoDevice
  - "cudaGetDeviceCount(){...}Error 101: invalid device ordinal"
  - "{:CUDA error|with error|initialize CUDA|Status|CUDA failure 100|cuda runtime error (100)|cuda runtime error (38)|(38 vs. 0)|(100 vs. 0)|cudaSuccess CUDA|RuntimeError|cuInit failed}{::|} no CUDA-capable device"
  - cuInit results in CUDA_ERROR_NO_DEVICE
clues:
  - no CUDA-capable device is detected
  - CUDA_ERROR_NO_DEVICE
  - "cuInit: UNKNOWN ERROR (100)"
unless:
  - other-software: true
  - gpu-vendor: [amd, apple]
  - { without-gpu: true }
explanation: >-
  The CUDA libraries load, but the driver offers them no device. Usually `CUDA_VISIBLE_DEVICES` hides it, the job or
  container wasn't given one, or the driver isn't running.
workarounds:
  - text: "{give-actor-gpu}"
  - text: "{give-pod-gpu}"
  - when: { colab: true }
    text: Choose a GPU under Runtime, Change runtime type.
    tried: { signal: chose-a-gpu-runtime }
  - when: { cluster: true }
    unless: { on-kubernetes: true }
    text: Run on a GPU node, in a job that asks for a GPU (`--gres=gpu:1` for Slurm).
    tried: { signal: asked-for-a-gpu }
  - when: { container: true }
    unless: { on-kubernetes: true }
    text: Start the container with {with-the-gpu}.
    tried: { signal: gave-container-the-gpu }
  - unless: [{ cluster: true }, { on-kubernetes: true }, { under-ray: true }]
    text: Make sure that neither the shell nor the code sets `CUDA_VISIBLE_DEVICES` to nothing, to -1, or to a GPU that you don't have. The first GPU is 0.
    run: unset CUDA_VISIBLE_DEVICES
  - text: Check that this lists the GPU, in the same shell. If it doesn't, the driver needs attention.
    run: nvidia-smi -L
sources:
  - https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx#linux-nvidia-troubleshooting
  - https://docs.ray.io/en/latest/ray-core/scheduling/accelerators.html
  - https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/manage-gpus/scheduling-gpus.md
examples:
  match:
    - "RuntimeError: CUDA failed with error no CUDA-capable device is detected"
    - title: The GPU is not found
      body: "E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected"
    - body: "In a function marked @ray.remote:\nRuntimeError: CUDA error: no CUDA-capable device is detected"
      says: ["num_gpus"]
      never: ["unset CUDA_VISIBLE_DEVICES"]
    - body: "Our Docker image fails on Kubernetes:\nRuntimeError: CUDA error: no CUDA-capable device is detected"
      says: ["nvidia.com/gpu"]
      never: ["--gpus all", "unset CUDA_VISIBLE_DEVICES"]
    - title: "CUDA_ERROR_NO_DEVICE"
      body: "E cuda_driver.cc:466] failed call to cuInit: CUDA_ERROR_NO_DEVICE"
    - title: "The container fails"
      body: |
        E cuda_driver.cc:152] failed call to cuInit: CUDA_ERROR_NO_DEVICE
        Traceback (most recent call last):
          File "/venv/jax/_src/xla_bridge.py", line 885, in backends
            backend = _init_backend(platform)
  near-miss:
    - title: "TensorFlow logs a cuInit error"
      body: |
        I do not have a GPU. How can I hide this message?
        E cuda_driver.cc:265] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected
    - |
      Blender stops with:
      CUDA error: no CUDA-capable device is detected
    - |
      My card is a Radeon RX 6800.
      RuntimeError: CUDA error: no CUDA-capable device is detected
