id: cuda/rocm-kernel-refused
cause: rocm-setup
title: this ROCm build can't start kernels on this GPU
errors:
  - "HIP error: {:the operation cannot be performed in the present state|shared object initialization failed}"
  - hipErrorIllegalState
  - hipErrorSharedObjectInitFailed
clues:
  - "{fault:HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION|HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION|Memory access fault by GPU node}"
# A kernel with a bug faults in the same way, but on a consumer chip the wrong kernels are the likelier reason.
when:
  any:
    - fault: unknown
    - { ml-stack: true, mentions: [HSA_OVERRIDE_GFX_VERSION, "gfx{:803|90c|902|1010|1012|1031|1032|1035|1103|1150|1151}", "RX {:570|580|5500|5600|5700|6600|6700}"] }
yields-to: [cuda/rocm-gfx-target]
explanation: ROCm sees the GPU, but fails to launch the framework's kernels on it. Often the framework was built for another ROCm release than the system has, or for another chip.
workarounds:
  - text: Install the build of your framework for the ROCm release that is on the system, or for a newer one.
  - when: { mentions: [HSA_OVERRIDE_GFX_VERSION] }
    text: Another chip's kernels don't always run. Use a build that lists your own gfx target, without `HSA_OVERRIDE_GFX_VERSION`.
  - text: Have HIP log the reason.
    run: export AMD_LOG_LEVEL=3
sources:
  - https://github.com/invoke-ai/InvokeAI/issues/5738
  - https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx#amd-gpu-discovery
examples:
  match:
    - "RuntimeError: HIP error: the operation cannot be performed in the present state"
    - "PyTorch on an RX 5700:\nMemory access fault by GPU node-1 (Agent handle: 0x55d0) on address 0x7f00."
  near-miss:
    - "InvalidStateError: the operation cannot be performed in the present state"
    - "My Triton kernel on an MI300X:\nMemory access fault by GPU node-2 (Agent handle: 0x55d0) on address 0x7f00."
