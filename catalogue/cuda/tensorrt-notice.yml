id: cuda/tensorrt-notice
cause: harmless-warning
title: TensorRT printed a notice, and carries on
clues:
  - "TensorRT was linked against {:cuDNN|cuBLAS/cuBLAS LT|cuBLAS/cuBLASLt|cuBLAS} {:version} but loaded"
  - CUDA lazy loading is not enabled
explanation:
  - when: { mentions: [was linked against] }
    text: TensorRT found another minor version of a library than it was built with. Within one major version that normally works.
  - Lazy loading only saves some GPU memory and start-up time.
workarounds:
  - text: Nothing needs doing. If the program does stop, the reason is elsewhere in its output.
sources:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui-tensorrt/issues/3
examples:
  match:
    - "Is this normal?\n[TRT] [W] TensorRT was linked against cuDNN 8.9.0 but loaded cuDNN 8.7.0"
  near-miss:
    - "[TRT] [I] Loaded engine size: 48 MiB"
