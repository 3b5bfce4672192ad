id: pytorch/notice
cause: harmless-warning
title: PyTorch printed a notice, and carries on
clues:
  - "Could not initialize NNPACK! Reason: Unsupported hardware"
  - "Redirects are currently not supported in Windows or MacOs"
  - "has a minor version mismatch with the version that was used to compile PyTorch"
  - "TypedStorage is deprecated. It will be removed in the future"
  - "destroy_process_group() was not called before program exit"
  - "process group has NOT been destroyed before we destruct ProcessGroupNCCL"
  - "Named tensors and all their associated APIs are an experimental feature"
  - "expandable_segments not supported on this platform"
  - "Failed to launch Triton kernels, likely due to missing CUDA toolkit"
explanation:
  - when: { mentions: [NNPACK] }
    text: NNPACK is one of several libraries for convolutions on the CPU, and needs AVX2. PyTorch uses another, with the same results.
  - when: { mentions: ["Redirects are currently"] }
    text: "`torchrun` can't send each worker's output to a file on Windows or macOS, and says so whenever its module is imported."
  - when: { mentions: ["minor version mismatch"] }
    text: The toolkit and PyTorch's own CUDA have the same major version, which is enough to build extensions.
  - when: { mentions: [TypedStorage] }
    text: Some library uses an interface that PyTorch plans to remove. It still works, and the change is for that library's authors to make.
  - when: { mentions: ["Named tensors and all"] }
    text: PyTorch 1.9.0 prints this from its own pooling functions, though the program uses no named tensors.
  - when: { mentions: ["expandable_segments not supported"] }
    text: The program asks for an allocator option that this build doesn't have. PyTorch ignores it.
  - when: { mentions: ["Failed to launch Triton kernels"] }
    text: Whisper uses Triton only to speed up word timestamps, and computes them another way without it.
  - The program ended without calling `torch.distributed.destroy_process_group()`. PyTorch says so at every such exit, also one that has another reason.
workarounds:
  - text: Nothing needs doing. If the program does stop, the reason is elsewhere in its output.
sources:
  - https://github.com/advimman/lama/issues/277
examples:
  match:
    - title: Should I worry about this warning?
      body: "[W NNPACK.cpp:64] Could not initialize NNPACK! Reason: Unsupported hardware."
  near-miss:
    - "RuntimeError: NNPACK SpatialConvolution_updateOutput failed"
