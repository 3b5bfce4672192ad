# What the planner needs to know of the installed PyTorch (docs/advice.md).
flags:
  uses-torchaudio:
    when: { mentions: [torchaudio] }

values:
  torch-release-to-keep: "{torch}"
  torch-cuda-in-use: "{torch-cuda}"

  # PyPI's wheel for Windows is CPU-only, so a change of release there has to name an index.
  torch-device:
    - "{torch.build}"
    - { when: { mentions: ["{:version}+xpu"] }, text: xpu }
    - { when: { any: [{ os: macos }, { gpu-vendor: [apple, none] }] }, text: cpu }
    - { when: { gpu-vendor: amd, os: linux }, text: rocm }
    - { when: { any: [{ os: windows }, { gpu-vendor: nvidia }] }, unless: { gpu-vendor: [amd, intel] }, text: cuda }

  # ComfyUI's portable build has a Python of its own, which a plain pip would miss.
  torch-interpreter:
    - when: { mentions: [python_embeded, ComfyUI_windows_portable] }
      text: .\python_embeded\python.exe
    - python

  torch-pip:
    - { when: { torch-interpreter: python }, text: pip }
    - "{torch-interpreter} -m pip"

  # The build that suits the reporter's GPU, driver and Python, in whichever release has it. Unknown where none does.
  torch-build:
    - when: { compute-capability: "10.3 || 11.0 || 12.1" }
      text: cu130
    - when: { compute-capability: ">=7.5", max-cuda: ">=13" }
      unless: { python: "<3.10" }
      text: cu130
    - when: { compute-capability: ">=10" }
      unless: { python: "<3.9" }
      text: cu128
    - when: { any: [{ compute-capability: "3.7" }, { max-cuda: "11" }, { python: "3.8" }] }
      unless: [{ compute-capability: "<3.7 || >=10" }, { max-cuda: "<11" }, { python: "<3.8" }]
      text: cu118
    - when: { python: "3.7" }
      unless: [{ compute-capability: "<3.7 || >=9" }, { max-cuda: "<11" }]
      text: cu117
    - when: { any: [{ compute-capability: "<10" }, { max-cuda: "<12.8" }] }
      unless: [{ compute-capability: "<5" }, { max-cuda: "<12" }, { python: "<3.9" }]
      text: cu126
    - unless: [{ compute-capability: "<7.5" }, { max-cuda: "<12" }, { python: "<3.9" }]
      text: cu128

  torch-index: https://download.pytorch.org/whl/{torch-build}

  # The same within the installed release, which the project may have pinned.
  torch-build-of-release:
    - when: { compute-capability: ">=7.5", max-cuda: ">=13" }
      text: "{torch-release[torch].cuda13}"
    - when: { torch: "<2.12" }
      unless: [{ compute-capability: "<10" }, { max-cuda: "<12.8" }]
      text: "{torch-release[torch].blackwell}"
    - unless: [{ compute-capability: "<10" }, { max-cuda: "<13" }]
      text: "{torch-release[torch].cuda13}"
    - unless: [{ compute-capability: "<5 || >=10" }, { max-cuda: "<12" }]
      text: "{torch-release[torch].cuda12}"
    - unless: [{ compute-capability: "<3.7 || >=9" }, { max-cuda: "<11" }]
      text: "{torch-release[torch].cuda11}"

  # pip counts 2.6.0+cpu as satisfying ==2.6.0, so the old build has to go first.
  torch-uninstall: "{torch-pip} uninstall -y torch torchvision torchaudio"

  torch-reinstall:
    - when: { torch: "<2.15" }
      text: |-
        {torch-uninstall}
        {torch-pip} install torch=={torch} torchvision=={torch-release[torch].torchvision} torchaudio=={torch-release[torch].torchaudio} --index-url https://download.pytorch.org/whl/{torch-build-of-release}
    - |-
      {torch-uninstall}
      {torch-pip} install torch torchvision torchaudio --index-url {torch-index}

  # Where the installed torch came from, so that what is built against it comes from there too.
  torch-own-index:
    - "https://download.pytorch.org/whl/{torch-cuda-build[torch-cuda].tag}"
    - when: { torch.build: cpu }
      unless: { os: macos }
      text: https://download.pytorch.org/whl/cpu

  torch-own-source: ["--index-url {torch-own-index}", ""]

  # Options that keep a change of release on the same kind of device. The default Windows wheel is CPU-only.
  torch-source:
    - when: { torch.build: rocm }
      text: "--index-url {torch-rocm-index}"
    - when: { any: [{ os: macos }, { torch.build: cpu }, { gpu-vendor: [amd, apple, intel, none] }] }
      text: ""
    - when: { any: [{ os: windows }, { gpu-vendor: nvidia }, { torch.build: cuda }] }
      text: "--index-url {torch-index}"
    - ""

  torch-list-architectures: '{torch-interpreter} -c "import torch; print(torch.cuda.get_arch_list())"'

  torch-check: '{torch-interpreter} -c "import torch; print(torch.__version__, torch.version.cuda, torch.cuda.is_available())"'

  torch-rocm-index: https://download.pytorch.org/whl/rocm7.2

  torch-reinstall-rocm: |-
    {torch-uninstall}
    {torch-pip} install torch torchvision torchaudio --index-url {torch-rocm-index}

  # torch with its two companions, from one index. pip picks the releases that belong together.
  torch-reinstall-together: |-
    {torch-uninstall}
    {torch-pip} install torch torchvision torchaudio {torch-source}
