id: pytorch/xformers-has-no-kernel
cause: gpu-arch-unsupported
title: this xformers has no kernel for the GPU
errors:
  - "but your GPU has capability ({:10|11|12}, {:number}) (too new)"
yields-to: [package-mismatch, cpu-only-build, pytorch/gpu-not-in-build]
explanation: Each of its attention kernels accepts certain GPU generations, and this build's kernels stop short of Blackwell.
workarounds:
  - text: Do without it, if the program allows. PyTorch has fast attention of its own.
    run: "pip uninstall -y xformers"
  - when: { mentions: [ComfyUI] }
    text: Or start ComfyUI with `--disable-xformers`.
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/11602
examples:
  match:
    - |
      NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
          requires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)
  near-miss:
    - |
      NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
          dtype=torch.float32 (supported: {torch.float16, torch.bfloat16})
