id: tensorflow/gpu-newer-than-build
cause: gpu-arch-unsupported
title:
  - "this TensorFlow build has no kernels for compute capability {capability}"
  - this TensorFlow build has no kernels for your GPU
errors:
  - "cuModuleLoadData(&module, data)' failed with 'CUDA_ERROR_{:INVALID_PTX|NO_BINARY_FOR_GPU}"
  - "cuLaunchKernel(function, gridX{...}failed with 'CUDA_ERROR_INVALID_HANDLE"
clues:
  - "not built with CUDA kernel binaries compatible with compute capability {stated:version}"
  - "CUDA kernels will be jit-compiled from PTX, which could take 30 minutes"
let:
  capability: ["{stated}", "{compute-capability}"]
explains: [cuda-compiler-mismatch]
yields-to: [driver-too-old]
explanation:
  - when: { capability: ">=10" }
    text: >-
      The official wheels up to 2.20 have none for Blackwell cards, the RTX 50 series among them. TensorFlow then
      compiles its kernels at run time, which is slow and often fails.
  - TensorFlow then compiles its kernels at run time, which is slow and can fail.
workarounds:
  - text: Use NVIDIA's TensorFlow container from NGC, which is built for newer GPUs.
  - text: Or try a newer TensorFlow.
    unless: { os: windows }
    install: { packages: tensorflow, for: cuda, release: newest }
  - text: Or [build TensorFlow from source](https://www.tensorflow.org/install/source) for your GPU's compute capability.
sources:
  - https://github.com/tensorflow/tensorflow/issues/97387
  - https://github.com/tensorflow/tensorflow/issues/101746
examples:
  match:
    - body: "W gpu_device.cc:2431] TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12.0. CUDA kernels will be jit-compiled from PTX, which could take 30 minutes or longer."
      says: [Blackwell]
    - "W tf_gpu_runtime_wrappers.cc:40] 'cuModuleLoadData(&module, data)' failed with 'CUDA_ERROR_INVALID_PTX'"
  near-miss:
    - "Created device /device:GPU:0 with 21000 MB memory, compute capability: 8.9"
