id: pytorch/api-not-in-release
cause: removed-api
title:
  - the code was written for another release of {package}
  - the code was written for another release of PyTorch
signals:
  # What a package runs while it is imported is never the reporter's own code.
  fails-in-package-import:
    - "-packages{:/|\\}{:path}, line {:number}, in <module> {:text} {:AttributeError: module|ImportError: cannot import name}"
errors:
  - { signal: torch-name-missing }
let:
  package: ["{torch-api[torch-api-name].package}", "{api-root}"]
# A typo gives the same error, so the name must be a real one, or be used by a published package, or PyTorch must
# be very old.
when:
  uses-torch: true
  any:
    - "torch-api[torch-api-name].package": known
    - api-root: known
      any:
        - torch: "<1.6"
        - fails-in-package-import: true
unless:
  - "torch-api[torch-api-name].added": known
  - "torch-api[torch-api-name].removed": known
  # Every release has these, so the install is broken, or a file of the reporter's own is named torch.py.
  - api-name: [nn, cuda, Tensor, tensor, Module, version, __version__, optim, utils, autograd, backends, transforms, models, datasets, functional, load, _C]
  - mentions: ["partially initialized module", "is not a package", "(unknown location)"]
  # A build without torch.distributed has none of its names.
  - api-module: distributed
  - torch-collect-env: true
    mentions: ["a0+git{:word}"]
yields-to: [pytorch/private-api, pytorch/removed-api, pytorch/api-not-yet-added, package-mismatch, cpu-only-build, platform-unsupported]
explanation:
  - The installed {package} has no {torch-api-name}, so it is probably older or newer than the code expects.
  - The installed release lacks a name that the code uses, so it is probably older or newer than the code expects.
workarounds:
  - text: Upgrade {failing-package} and `{package}` together, or install the releases that the project's requirements name.
  - text: Install the release of `{package}` that the project's requirements name, or upgrade it together with {the-caller}.
    when: { failing-package: unknown }
  - text: This shows which release is installed.
    run: "pip show {package}"
sources:
  - https://github.com/zhangweichen2006/iCAN/issues/7
  - https://github.com/pytorch/pytorch/issues/43203
examples:
  match:
    - "AttributeError: module 'torch' has no attribute 'as_tensor'"
    - |
      File "/srv/venv/lib/python3.10/site-packages/trainer/loop.py", line 12, in <module>
        from torch.optim.optimizer import is_compiling
      ImportError: cannot import name 'is_compiling' from 'torch.optim.optimizer'
  near-miss:
    - |
      File "/srv/app/train.py", line 12, in <module>
      AttributeError: module 'torch' has no attribute 'arrange'
    - |
      File "/srv/venv/lib/python3.10/site-packages/trainer/loop.py", line 12, in <module>
      AttributeError: module 'torch' has no attribute 'Tensor'
    - |
      File "/srv/app/train.py", line 12, in <module>
        x = torch.arrange(4)
      File "/srv/venv/lib/python3.10/site-packages/torch/__init__.py", line 2562, in __getattr__
        raise AttributeError(message)
      AttributeError: module 'torch' has no attribute 'arrange'
    - |
      File "/srv/venv/lib/python3.10/site-packages/trainer/loop.py", line 12, in fit
        step()
      File "/srv/app/train.py", line 12, in step
        x = nn.Relu()
      AttributeError: module 'torch.nn' has no attribute 'Relu'
    - "AttributeError: module 'torch' has no attribute 'float8_e4m3fn'"
    - "ModuleNotFoundError: No module named 'torch._six'"
    - "AttributeError: partially initialized module 'torch' has no attribute 'as_tensor'"
    - |
      File "/srv/venv/lib/python3.10/site-packages/trainer/loop.py", line 12, in <module>
        import torch
      AttributeError: module 'torch.distributed' has no attribute 'ReduceOp'
    - |
      PyTorch version: 2.6.0a0+git1a2b3c4
      Is debug build: False
      AttributeError: module 'torch' has no attribute 'as_tensor'
