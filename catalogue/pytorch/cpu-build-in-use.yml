id: pytorch/cpu-build-in-use
cause: cpu-only-build
title: the installed PyTorch is a CPU-only build
symptoms:
  - { signal: torch-no-gpu }
  - { signal: gpu-not-used }
  # With a CPU-only build, any wish to use the GPU is a symptom.
  - { near: gpu, regex: '\b(?:cant|cannot|not|unable|doesnt|wont|how)\b.{0,40}\b(?:run|work|train|use|using|enable)\w*\b.{0,30}\bgpus?\b' }
  - { near: cuda, regex: '\b(?:cant|cannot|not|unable|doesnt|wont|how)\b.{0,40}\b(?:run|work|train|use|using|enable)\w*\b.{0,30}\bcuda\b' }
  - "xFormers can't load C++/CUDA extensions"
  - "CUDA_HOME environment variable is not set"
  - "{:AssertionError|RuntimeError|ValueError}: {:CUDA|GPU} {:is|} not available"
  - { near: "CPU{:text}GPU", regex: '\bcpu\b.{0,30}\b(?:instead of|rather than)\b.{0,30}\bgpu\b' }
  - { near: "CPU instead", regex: '\bgpu\b.{0,40}\bcpu instead\b' }
  - { signal: torch-said-cpu-build }
when:
  all:
    - any:
        - torch.build: cpu
        - conda-cpuonly: true
        - torch-said-cpu-build: true
    # A CPU build of torch is the usual companion of JAX and TensorFlow, and isn't why they miss the GPU.
    - any:
        - torch-no-gpu: true
        - { uses-jax: false, uses-tensorflow: false }
unless:
  - os: macos
  - gpu-vendor: [amd, apple, intel, none]
  - { gpu-vendor: unknown, intel-graphics: true }
flags:
  # Many laptops have an NVIDIA GPU beside it.
  intel-graphics:
    when: { mentions: ["Iris{:(R)|} {:Xe|Plus}", "Intel{:(R)|} {:Iris|UHD|HD Graphics|GPU|iGPU}"] }
    unless: { mentions: [NVIDIA, GeForce, RTX, GTX] }
explains: [pytorch/xformers-mismatch]
explanation:
  - when: { conda-cpuonly: true }
    text: conda chose the CPU package, which has no CUDA code. PyTorch's conda channel ended with 2.5, and the wheels on its own index bring their CUDA with them.
  - when: { torch: known }
    text: This PyTorch {torch} has no CUDA code, so it sees no GPU whichever driver or toolkit the machine has. The CUDA builds come from PyTorch's own index.
  - This build has no CUDA code, so it sees no GPU whichever driver or toolkit the machine has. The CUDA builds come from PyTorch's own index.
workarounds:
  - text: Install a CUDA build, in the environment that the program runs in.
    install: { packages: torch, for: cuda }
  - text: Check that this ends in `True`.
    run: "{torch-check}"
sources:
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - body: |
        Ultralytics 8.3.1 Python-3.11.9 torch-2.4.1+cpu
        ValueError: Invalid CUDA 'device=0' requested. Use 'device=cpu' or pass valid CUDA device(s) if available
      says: ["torch==2.4.1", "whl/cu124"]
    - title: torch.cuda.is_available() returns False
      body: |
        ```
        pytorch    1.13.1    py3.10_cpu_0    pytorch
        cpuonly    2.0       0               pytorch
        ```
    - title: Transcription uses the CPU instead of my NVIDIA GPU
      body: The setup script installs the CPU version of PyTorch.
  near-miss:
    - title: topk gives a wrong result for an empty tensor
      body: |
        PyTorch version: 2.4.1+cpu
        Is debug build: False
        CUDA used to build PyTorch: None
        Is CUDA available: False
        GPU models and configuration: No CUDA
    - title: JAX doesn't use my GPU
      body: |
        ```
        jax      0.4.30
        torch    2.3.1+cpu
        ```
    - title: The library does not work with the GPU
      body: Compiled as CPU only, it has no leak.
    - title: "torch.cuda.is_available() returns False"
      body: "My laptop has Intel UHD graphics, and torch 2.5.1+cpu."
    - |
      On macOS 14:
      The setup script installs the CPU version of PyTorch.
    - |
      My card is a Radeon RX 6800.
      The setup script installs the CPU version of PyTorch.
