values:
  # The name that a `torch-name-missing` error is about, as the table `torch-api` spells it.
  torch-api-name: ["{api-root}.{api-module}.{api-name}", "{api-root}.{api-name}", "{api-function}({api-keyword})"]

  # The CUDA of the installed build. The default Linux wheel has no suffix, but its dependencies tell.
  torch-cuda:
    - "{torch.cuda}"
    - when: { torch: ">=2.11 <2.15", mentions: ["nvidia-cudnn-cu13"] }
      text: "13.0"
