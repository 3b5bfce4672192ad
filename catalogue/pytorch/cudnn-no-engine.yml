id: pytorch/cudnn-no-engine
cause: cudnn-mismatch
title: cuDNN can't run a convolution, often because two copies of it are mixed
errors:
  - "unable to find an engine to execute"
  - "{:GET|FIND} was unable to find an engine"
unless:
  - gpu-vendor: [amd, apple, intel]
  - mentions: ["zluda"]
  # collect_env looked for a system copy and found none.
  - mentions: ["cuDNN version: Could not collect"]
yields-to: [gpu-out-of-memory, gpu-arch-unsupported, driver-too-old, cuda-library-missing, cuda/mixed-cudnn, pytorch/cudnn-incompatible]
explanation: cuDNN loads its parts as it needs them, so parts of a system copy can end up beside PyTorch's own, which often shows first in the backward pass. A full GPU, or a data type that the GPU lacks, gives the same message.
workarounds:
  - unless: { os: windows }
    text: Take other copies off the library path (on a cluster, unload the `cudnn` module).
    run: unset LD_LIBRARY_PATH
  - when: { os: windows }
    text: Take other copies of cuDNN off `PATH`.
  - text: Try a smaller batch, and float32 in place of bfloat16 on a GPU older than Ampere.
  - text: To confirm that cuDNN is at fault, set `torch.backends.cudnn.enabled = False`. That is slower, but needs no cuDNN.
sources:
  - https://github.com/pytorch/pytorch/issues/119989
examples:
  match:
    - "RuntimeError: GET was unable to find an engine to execute this computation"
  near-miss:
    - |
      With ZLUDA on a Radeon RX 6700 XT:
      RuntimeError: FIND was unable to find an engine to execute this computation
    - |
      My card is a Radeon RX 6800.
      RuntimeError: GET was unable to find an engine to execute this computation
    - |
      Under ZLUDA:
      RuntimeError: GET was unable to find an engine to execute this computation
    - |
      RuntimeError: GET was unable to find an engine to execute this computation
      cuDNN version: Could not collect
