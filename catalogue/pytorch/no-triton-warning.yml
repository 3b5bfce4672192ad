id: pytorch/no-triton-warning
cause: harmless-warning
title: xformers runs without its optional Triton kernels
clues:
  - "A matching Triton is not available"
  - "Error caught was: No module named 'triton'"
  - "_is_triton_available{...}No module named 'triton'"
yields-to: [pytorch/triton-windows-dll]
explanation: xformers looks for Triton each time it is imported, and Triton's own wheels are for Linux alone. It prints the error and carries on, and its memory-efficient attention doesn't need Triton.
workarounds:
  - text: Nothing needs doing. If the program does stop, the reason is further down in its output.
sources:
  - https://github.com/invoke-ai/InvokeAI/issues/4055
examples:
  match:
    - title: A matching Triton is not available
      body: |
        A matching Triton is not available, some optimizations will not be enabled.
        Error caught was: No module named 'triton'
  near-miss:
    - "ModuleNotFoundError: No module named 'triton'"
