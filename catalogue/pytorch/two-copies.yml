id: pytorch/two-copies
cause: package-mismatch
title: PyTorch is loading libraries from two different copies of it
errors:
  - { signal: torch-own-symbol-missing }
  - "libtorch/lib/libtorch_python.so: undefined symbol"
# In a build of one's own, a missing symbol can be a real bug.
unless: { mentions: ["{:built|compiled|building} {:PyTorch|torch|it|} from source", "a0+git{:word}"] }
explanation: >-
  One of PyTorch's own libraries misses a symbol that another should have. Usually a downloaded LibTorch is on
  `LD_LIBRARY_PATH`, or an earlier install left files behind.
workarounds:
  - text: Clear the library path, and import it again.
    run: unset LD_LIBRARY_PATH
  - text: If that doesn't help, install PyTorch in a new environment, with either pip or conda but not both.
sources:
  - https://github.com/pytorch/pytorch/issues/10234
  - https://github.com/pytorch/pytorch/issues/13893
  - https://github.com/pytorch/pytorch/issues/62650
examples:
  match:
    - "ImportError: /srv/venv/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: _ZNK3c1010TensorImpl3dimEv"
    - "ImportError: /opt/libtorch/lib/libtorch_python.so: undefined symbol: PyThread_tss_alloc"
  near-miss:
    - "ImportError: /srv/venv/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent"
    - |
      I built PyTorch from source, at today's commit.
      ImportError: torch/lib/libtorch_python.so: undefined symbol: _ZN5torch4cuda4nccl7versionEv
