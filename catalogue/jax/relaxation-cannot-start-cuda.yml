id: jax/relaxation-cannot-start-cuda
cause: driver-unavailable
title: OpenMM, which relaxes the structure, can't reach the GPU
errors:
  - "Error initializing CUDA: {:CUDA_ERROR_NO_DEVICE|CUDA_ERROR_STUB_LIBRARY|CUDA error (34)}"
when: { mentions: [openmm, amber_minimize, CudaContext.cpp] }
explanation: >-
  OpenMM opens the NVIDIA driver by itself. It was shown no GPU, or it loaded the toolkit's stub of `libcuda` in place of
  the driver's (error 34).
workarounds:
  - text: In AlphaFold, relax on the CPU with `--use_gpu_relax=false`. In ColabFold, leave out `--use-gpu-relax`.
    when: { uses-jax: true }
  - text: Take any `stubs` folder out of the library path.
    run: printenv LD_LIBRARY_PATH
    unless: [{ mentions: [CUDA_ERROR_NO_DEVICE] }, { os: windows }]
  - text: Check that this lists a GPU in the same job or container.
    run: nvidia-smi -L
sources: [https://github.com/kalininalab/alphafold_non_docker/issues/43]
examples:
  match: ["Error initializing CUDA: CUDA error (34) at /build/openmm/platforms/cuda/src/CudaContext.cpp:138"]
  near-miss:
    - "ValueError: Minimization failed after 100 attempts."
    - "The renderer stops: Error initializing CUDA: CUDA_ERROR_NO_DEVICE"
