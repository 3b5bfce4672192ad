id: pytorch/windows-dll
cause: platform-unsupported
title: Windows can't load one of PyTorch's DLLs
errors:
  - "torch{:\\|\\\\|/}lib{:\\|\\\\|/}{:word}.dll or one of its dependencies"
  - "Error loading {:path}{:fbgemm|c10|shm|asmjit|caffe2_nvrtc|torch_python|c10_cuda|torch_cpu}.dll"
  - "{:fbgemm|c10|caffe2_nvrtc|torch_python}.dll or one of its dependencies"
  - "from torch._C import *{...}DLL load failed"
  - "torch\\__init__.py{...}[WinError {:126|127|182|193|1114}]"
  - "torch\\__init__.py{...}DLL load failed"
  - "{:fbgemm|c10|torch_python}.dll{:text}{:WinError|could not be found|is missing|not found}"
  - "WinError {:126|127|1114}{:text}{:fbgemm|c10|torch_python}.dll"
clues:
  - "Microsoft Visual C++ Redistributable is not installed, this may lead to the DLL load failure"
  - "libomp140.x86_64.dll"
when: { any: [{ uses-torch: true }, { mentions: ["fbgemm", "c10.dll", "torch{:\\|/}lib"] }] }
yields-to: [pytorch/windows-paging-file, package-mismatch, numpy-abi]
let:
  reason:
    - when: { mentions: ["fbgemm.dll", "libomp140"] }
      unless: [{ torch: "!=2.4.0" }, { mentions: ["WinError {:127|182|193|1114}"] }]
      text: openmp
    - when: { mentions: ["WinError 1114"] }
      text: init
explanation:
  - when: { reason: openmp }
    text: "`fbgemm.dll` is there, but a DLL that it needs isn't. In PyTorch 2.4.0, which causes most of these reports, that is `libomp140.x86_64.dll`, and 2.4.1 no longer needs it."
  - when: { reason: init }
    text: The DLL is there but fails to start. Since PyTorch 2.9 that usually means an older Visual C++ runtime is loaded first, from Windows, from conda, or by a package such as PyQt.
  - The file is usually there, and a DLL that it needs is missing or is another version. That is most often the Visual C++ runtime, or a leftover of an earlier PyTorch.
workarounds:
  - when: { reason: openmp }
    text: Upgrade PyTorch. Don't take the DLL from a download site.
    install: "torch>=2.4.1"
  - when: { reason: init, mentions: ["{:PyQt|PyQt5|PyQt6|PySide|PySide6|napari|Spyder}"] }
    text: Import `torch` before Qt and other compiled packages.
  - when: { reason: init }
    unless: [{ torch: "<2.9" }, { python: ">=3.14" }]
    text: Or go back to PyTorch 2.8, since this began with 2.9.
    install: "torch==2.8.0"
  - text: Install or update Microsoft's [Visual C++ Redistributable](https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist) (x64).
    tried: { signal: installed-visual-cpp }
  - when: { reason: init }
    unless: { mentions: ["{:PyQt|PyQt5|PyQt6|PySide|PySide6|napari|Spyder}"] }
    text: Import `torch` before other compiled packages.
  - when: { reason: unknown }
    text: Install PyTorch afresh.
    install: { packages: torch, reinstall: true }
sources:
  - https://github.com/pytorch/pytorch/issues/131662
  - https://github.com/pytorch/pytorch/issues/169429
  - https://github.com/nagadomi/nunif/issues/701
examples:
  match:
    - body: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\app\venv\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
      says: ["torch==2.4.1"]
    - body: 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\app\venv\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
      says: ["PyQt"]
      never: ["2.4.1"]
    - |
      File "C:\app\venv\Lib\site-packages\torch\__init__.py", line 81, in <module>
        ctypes.CDLL(dll)
      OSError: [WinError 127] The specified procedure could not be found
  near-miss:
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\app\plugins\codec.dll" or one of its dependencies.'
    - "The audio editor needs libomp140.x86_64.dll to start."
