id: pytorch/removed-cpp-api
cause: removed-api
title: this extension uses C++ parts of PyTorch that have been removed
errors:
  - "{:THC|TH}/TH{:|C|CGeneral|CNumerics|CTensor|CDeviceUtils}.{:h|cuh}: No such file or directory"
  - "Cannot open include file: 'THC/THC.h'"
  - "AT_CHECK {:was not declared in this scope|is undefined|: identifier not found}"
  - "{:cannot convert|no suitable conversion function from} 'const at::DeprecatedTypeProperties' to 'c10::ScalarType'"
let:
  part:
    - { when: { mentions: ["AT_CHECK {:was not|is undefined|: identifier}"] }, text: check }
    - { when: { mentions: ["DeprecatedTypeProperties to c10::ScalarType"] }, text: type }
    - { when: { mentions: ["THC/THC", "THC/THC{:word}", "TH/TH.h"] }, text: headers }
explanation:
  - when: { part: headers }
    text: The `THC` headers went in PyTorch 1.11, and the extension's source is older.
  - when: { part: check }
    text: "`AT_CHECK` went in PyTorch 1.5, and the extension's source is older."
  - Recent releases no longer accept `tensor.type()` in the dispatch macros, and the extension's source is older.
workarounds:
  - when: { part: headers }
    text: In the extension's source, take out the `THC` headers and any `THCState`, and include `ATen/cuda/CUDAContext.h`. If it uses them, replace `THCudaCheck` with `AT_CUDA_CHECK` and `THCCeilDiv` with `at::ceil_div`.
  - when: { part: headers }
    unless: [{ python: ">=3.10" }, { compute-capability: ">=9" }]
    text: Or build it with [PyTorch 1.10](https://pytorch.org/get-started/previous-versions/), the last that has these headers, in an environment with Python 3.9 or older.
  - when: { part: check }
    text: Replace `AT_CHECK` with `TORCH_CHECK` in its source.
  - when: { part: type }
    text: Replace `.type()` with `.scalar_type()` in its `AT_DISPATCH` lines.
  - text: Or look for a later release or a maintained fork of the extension.
sources:
  - https://github.com/CoinCheung/pytorch-loss/pull/37
  - https://github.com/facebookresearch/d2go/pull/680
examples:
  match:
    - "roi_align_cuda.cu:5:10: fatal error: THC/THC.h: No such file or directory"
    - "deform_attn.cu(65): error: no suitable conversion function from \"const at::DeprecatedTypeProperties\" to \"c10::ScalarType\" exists"
  near-miss:
    - "fatal error: cuda_runtime.h: No such file or directory"
