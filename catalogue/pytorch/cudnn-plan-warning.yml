id: pytorch/cudnn-plan-warning
cause: harmless-warning
title: cuDNN rejected one plan for a convolution, and PyTorch used the next
clues:
  - "Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR"
  - "Plan failed with a cudnnException"
explanation: PyTorch tries cuDNN's plans until one works. 2.3.0 reports each one that it skips, and 2.3.1 no longer does. The results are the same.
workarounds:
  - text: Nothing needs doing.
  - unless: { torch: "!=2.3.0" }
    text: To lose the warning, move to 2.3.1.
    install: "torch==2.3.1"
sources:
  - https://github.com/pytorch/pytorch/issues/121834
  - https://github.com/Nerogar/OneTrainer/issues/397
examples:
  match:
    - title: Warning during training
      body: "UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED"
  near-miss:
    - "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input."
