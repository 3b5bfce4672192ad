id: cuda/no-kernel-image-old-driver
cause: driver-too-old
title: the CUDA toolkit is newer than the NVIDIA driver
errors:
  - no kernel image is available
  - device kernel image is invalid
# XLA compiles for the GPU that it finds, so with a GPU that the toolkit knows, the fault lies with the driver.
when: { uses-jax: true, toolkit: ">{max-cuda}", compute-capability: ">=5.2 <10" }
unless: [{ mentions: [Jetson, Tegra, ptxas does not support] }, { uses-torch: true }]
explains: [cuda/no-kernel-image]
yields-to: [jax/driver-cannot-link-ptx]
let:
  toolkit: "{nvcc:2}"
explanation:
  - >-
    Your toolkit is CUDA {toolkit}, but the driver supports only CUDA {max-cuda}, so it can't link the kernels that XLA
    compiles. The message points at the GPU, which is probably fine.
  - A driver can't link the kernels that XLA compiles with a newer toolkit. The message points at the GPU, which is probably fine.
workarounds:
  - text: Turn off the parallel compilation that needs the driver's linker. Compiling gets slower.
    run: export XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1
  - text: Or use the toolkit for CUDA {max-cuda}.
  - text: Or update the NVIDIA driver and restart. {where-to-update-driver}
    root: true
    tried: { signal: updated-the-driver }
sources:
  - https://github.com/jax-ml/jax/issues/5723
examples:
  match:
    - body: |
        I use jax on an RTX 3090.
        RuntimeError: no kernel image is available for execution on the device
        Cuda compilation tools, release 11.4, V11.4.120
        NVIDIA-SMI 460.91.03    Driver Version: 460.91.03    CUDA Version: 11.2
      says: [CUDA 11.4, only CUDA 11.2]
  near-miss:
    - |
      I use jax on an RTX 3090.
      RuntimeError: no kernel image is available for execution on the device
      Cuda compilation tools, release 11.2, V11.2.152
      NVIDIA-SMI 460.91.03    Driver Version: 460.91.03    CUDA Version: 11.2
    - |
      I use jax on an RTX 3090, and ptxas does not support CC 8.6.
      RuntimeError: no kernel image is available for execution on the device
      Cuda compilation tools, release 11.4, V11.4.120
      NVIDIA-SMI 460.91.03    Driver Version: 460.91.03    CUDA Version: 11.2
    - |
      I use jax and torch on an RTX 3090.
      RuntimeError: no kernel image is available for execution on the device
      Cuda compilation tools, release 11.4, V11.4.120
      NVIDIA-SMI 460.91.03    Driver Version: 460.91.03    CUDA Version: 11.2
