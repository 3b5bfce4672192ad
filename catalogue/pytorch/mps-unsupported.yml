id: pytorch/mps-unsupported
cause: platform-unsupported
title:
  - when: { type: known }
    text: Apple's GPU backend doesn't support this data type
  - this operator isn't available on Apple's GPU
errors:
  - "Error: The operator '{:path}' is not current{:ly|} implemented for the MPS device"
  - "is not currently implemented for the MPS device"
  - "MPS framework doesn't support float64"
  - "Trying to convert {:Float8_e4m3fn|Float8_e5m2|BFloat16} to the MPS backend but it does not have support for that dtype"
  - "BFloat16 is not supported on MPS"
  - "{:Conv3D|ConvTranspose 3D} is not supported on MPS"
  - "is not supported because: device=mps (supported:"
  - "with arguments from the 'SparseMPS' backend"
let:
  type:
    - { when: { mentions: ["doesn't support float64"] }, text: float64 }
    - { when: { mentions: ["support for that dtype", "BFloat16 is not supported"] }, text: narrow }
explanation:
  - when: { type: float64 }
    text: Metal has no 64-bit floats. They often come from a NumPy array, where they are the default.
  - when: { type: known }
    text: The `mps` device has no FP8, and bfloat16 only with macOS 14 and PyTorch 2.3 or later.
  - The `mps` device covers fewer operators than CUDA or the CPU, and gains more with each release.
workarounds:
  - when: { type: float64 }
    text: Convert the tensor with `.float()` before it goes to the GPU.
  - when: { type: narrow }
    text: Use weights in float16 or float32.
  - when: { mentions: ["implemented for the MPS device"] }
    text: Let the missing operators run on the CPU. Set this before Python starts.
    run: export PYTORCH_ENABLE_MPS_FALLBACK=1
  - when: { mentions: ["because: device=mps"] }
    text: The operator is one of xformers', which has none for Apple's GPU. Turn xformers off, or remove it.
    run: pip uninstall -y xformers
  - when: { type: unknown }
    unless: [{ mentions: ["because: device=mps"] }, { os: [linux, windows] }]
    text: Upgrade PyTorch, which may have it by now.
    install: { packages: torch, release: newest }
  - text: Or set the program's device to `cpu`.
sources:
  - https://github.com/pytorch/pytorch/issues/77764
  - https://github.com/pytorch/pytorch/issues/122602
examples:
  match:
    - body: "NotImplementedError: The operator 'aten::_linalg_eigh.eigenvalues' is not currently implemented for the MPS device."
      says: ["PYTORCH_ENABLE_MPS_FALLBACK"]
    - body: "TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64. Please use float32 instead."
      never: ["PYTORCH_ENABLE_MPS_FALLBACK"]
  near-miss:
    - "torch.cat gives wrong values on the MPS backend for tensors that aren't contiguous."
