id: pytorch/cpu-build
cause: cpu-only-build
title:
  - when: { any: [{ os: macos }, { gpu-vendor: apple }] }
    text: the code asks for CUDA, which PyTorch doesn't have on a Mac
  - when: { gpu-vendor: [amd, intel, none] }
    text: the code asks for CUDA, and this PyTorch was built without it
  - when: { torch-in-isolated-build: true }
    text: pip builds this package against a CPU-only PyTorch of its own
  - the installed PyTorch is a CPU-only build
errors:
  - "Torch not compiled with CUDA"
  - "{:PyTorch|Torch} {:is|was|} not compiled with CUDA {:enabled|support}"
  - "PyTorch is not linked with support for cuda devices"
  - "module 'torch._C' has no attribute '_cuda_{:setDevice|getDevice|getDeviceCount|init|resetPeakMemoryStats|emptyCache|getCurrentStream|getCurrentRawStream}'"
  - "'module' object has no attribute '_cuda_setDevice'"
  - "type torch.cuda.{:word} not available"
  - "Could not run 'aten::{:empty_strided|empty.memory_format}' with arguments from the 'CUDA' backend"
  - "Tried to instantiate dummy base class {:Stream|Event|CUDAGraph|_CudaStreamBase|_CudaEventBase}"
  # An extension's build reads `torch.version.cuda`, which is None.
  - "parse(torch.version.cuda){...}{...}{...}TypeError: expected string or bytes-like object"
# Inductor logs the words while it probes, and goes on with the CPU.
unless: { mentions: [Error getting cuda arch], gpu-vendor: unknown }
flags:
  torch-in-isolated-build: { when: { mentions: ["pip-build-env-{:path}torch"] }, unless: [{ os: macos }, { gpu-vendor: [amd, apple, intel, none] }] }
explanation:
  - when: { torch-in-isolated-build: true }
    text: pip compiles in a temporary environment, and the PyTorch that it installed there has no CUDA. Yours isn't used.
  - when: { any: [{ os: macos }, { gpu-vendor: apple }] }
    text: Something names the `cuda` device or calls `.cuda()`. CUDA needs an NVIDIA GPU, so no other build of PyTorch for macOS would help.
  - when: { gpu-vendor: [amd, intel, none] }
    text: Something names the `cuda` device or calls `.cuda()`. The CUDA builds need an NVIDIA GPU, and this post doesn't show one.
  - when: { os: windows }
    text: On Windows, a plain `pip install torch` brings the CPU build, and so does any package that upgrades torch. The CUDA builds bring their own CUDA, so installing the toolkit doesn't change this.
  - This build has no CUDA code, whichever driver or toolkit the machine has. The CUDA builds come from PyTorch's own index and need only an NVIDIA driver.
workarounds:
  - when: { torch-in-isolated-build: true, os: windows, mentions: [vllm] }
    text: If the package is vLLM, install it in WSL 2 or a Linux container. It doesn't build on native Windows.
  - when: { torch-in-isolated-build: true }
    text: With a CUDA build of PyTorch and the package's build requirements installed, repeat the install with `--no-build-isolation`.
  - when: { any: [{ os: macos }, { gpu-vendor: apple }] }
    text: Set the program's device to `mps` (Apple's GPU) or `cpu`. In code, replace `.cuda()` and `"cuda"` with `.to(device)` and that device.
  - when: { gpu-vendor: amd }
    unless: { os: [windows, macos] }
    text: For an AMD card on Linux, install the ROCm build, which also answers to `cuda`.
    install: { packages: torch, for: rocm }
  - when: { gpu-vendor: amd, os: windows }
    text: For an AMD card on Windows, follow the project's instructions for AMD (ROCm or DirectML), if it has any.
  - when: { gpu-vendor: intel }
    unless: { os: macos }
    text: For an Intel GPU, install the XPU build and set the device to `xpu`.
    install: { packages: torch, for: xpu }
  - unless: [{ os: macos }, { gpu-vendor: [amd, apple, intel, none] }, { torch-in-isolated-build: true }]
    text: With an NVIDIA GPU, replace it with a CUDA build, in the environment that the program runs in.
    install: { packages: torch, for: cuda }
  - when: { gpu-vendor: nvidia }
    unless: { os: macos }
    text: Check that this ends in `True`.
    run: "{torch-check}"
  - unless: [{ os: macos }, { gpu-vendor: [nvidia, apple] }, { torch-in-isolated-build: true }]
    text: To run without a GPU, set the program's device to `cpu`.
sources:
  - https://pytorch.org/get-started/previous-versions/
  - https://github.com/Comfy-Org/ComfyUI/blob/master/README.md#troubleshooting
examples:
  match:
    - body: |
        File "C:\app\venv\Lib\site-packages\torch\cuda\__init__.py", line 310, in _lazy_init
        AssertionError: Torch not compiled with CUDA enabled

        torch 2.6.0+cpu, on an RTX 3060
      says: ["torch==2.6.0+cu126 torchvision==0.21.0+cu126", "whl/cu126"]
    - body: |
        On my MacBook Pro (M2, macOS 14.4):
        AssertionError: Torch not compiled with CUDA enabled
      says: ["mps"]
      never: ["whl/cu"]
    - body: |
        Ubuntu 24.04 with a Radeon RX 7900 XTX.
        AssertionError: Torch not compiled with CUDA enabled
      says: ["whl/rocm"]
      never: ["whl/cu"]
    - body: |
        torch 2.6.0+cpu and an RTX 5080.
        AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'
      says: ["whl/cu128"]
      never: ["torch==2.6.0"]
    - body: "File \"C:\\Temp\\pip-build-env-a1b2\\overlay\\Lib\\site-packages\\torch\\cuda\\__init__.py\", line 310, in _lazy_init\nAssertionError: Torch not compiled with CUDA enabled"
      says: ["--no-build-isolation"]
      never: ["uninstall"]
  near-miss:
    - "Error getting cuda arch: Torch not compiled with CUDA enabled"
    - "UserWarning: 1Torch was not compiled with flash attention."
