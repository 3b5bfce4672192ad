id: pytorch/torchvision-mismatch
cause: package-mismatch
title: torchvision and PyTorch aren't from the same release and build
errors:
  - "operator torchvision::{:word} does not exist"
  - "No such operator torchvision::"
  - "Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision versions are incompatible"
  - "Couldn't load custom C++ ops"
  - "Could not run 'torchvision::{:word}' with arguments from the '{backend:CUDA|HIP}' backend"
  - "PyTorch and torchvision were compiled with different CUDA"
  - "partially initialized module 'torchvision' {:|from }{:text}has no attribute 'extension'"
  - "torchvision/_C.{:word}: undefined symbol"
  - "torchvision{:/|\\}_meta_registrations.py{...}module 'torch.library' has no attribute 'register_fake'"
  - "entry point{...}{...}torchvision\\{:_C.pyd|image.pyd|io\\image.py}"
  - "'_OpNamespace' 'torchvision' object has no attribute"
  - "is incompatible with torch=={:version}{...}to fix torchvision"
  - "module 'torch.jit' has no attribute '{:_script_if_tracing|unused}'"
  - "torchvision::nms does not exist"
  - "object has no attribute nms:"
  - "PyTorch and torchvision versions are incompatible"
explanation:
  - when: { backend: known }
    text: PyTorch has GPU support here and torchvision doesn't, as happens when the two come from different indexes.
  - when: { torchvision: "!={torch-release[torch].torchvision:2}.*" }
    text: PyTorch {torch} goes with torchvision {torch-release[torch].torchvision}, and {torchvision} is installed. torchvision's compiled operators load only in the PyTorch that they were built for.
  - torchvision's compiled operators load only in the PyTorch that they were built for, with the same CUDA. Usually a later install replaced one of the two.
workarounds:
  - unless: { installer: conda }
    text: Install the torchvision that belongs to this PyTorch.
    install: torchvision
  # Of these releases, the table of wheels has only the default build.
  - when: { torch: "<1.11" }
    unless: { torch.cuda: "10.2" }
    text: Take torchvision {torch-release[torch].torchvision} in the same build as your PyTorch. PyTorch's page of previous versions has the command for each build.
  - when: { backend: CUDA }
    text: Install PyTorch and torchvision afresh from one CUDA index.
    install: { packages: torch, for: cuda, reinstall: true }
  - unless: { backend: CUDA }
    text: Install PyTorch and torchvision afresh in one command, so that they come from one place.
    install: { packages: torch, reinstall: true }
sources:
  - https://github.com/pytorch/vision/blob/main/torchvision/extension.py
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - body: |
        RuntimeError: operator torchvision::nms does not exist
        ```
        torch        2.6.0+cu124
        torchvision  0.20.1
        ```
      says: ['torchvision==0.21.0+cu124 --index-url', "whl/cu124"]
    - "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
    - "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions. PyTorch has CUDA Version=12.1 and torchvision has CUDA Version=11.8."
  near-miss:
    - "NotImplementedError: The operator 'torchvision::nms' is not currently implemented for the MPS device."
