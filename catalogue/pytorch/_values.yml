values:
  # The name that a `torch-name-missing` error is about, as the table `torch-api` spells it.
  torch-api-name: ["{api-root}.{api-module}.{api-name}", "{api-root}.{api-name}", "{api-function}({api-keyword})"]

  # On a machine whose GPU nobody meant to use, PyTorch warns that CUDA didn't start, in reports about anything.
  torch-start-up-noise:
    - when:
        mentions: ["CUDA initialization:"]
        any: [{ other-error: true }, { torch-collect-env: true }]
      unless:
        - { gpu-not-used: true }
        - { torch-no-gpu: true }
        - { title: [GPU, GPUs, CUDA, NVIDIA, driver] }
        - { mentions: ["_cuda_init()", "_check_driver()", "No CUDA GPUs are available"] }
      text: "yes"

  # The CUDA of the installed build. The default Linux wheel has no suffix, but its dependencies tell.
  torch-cuda:
    - "{torch.cuda}"
    - when: { torch: ">=2.11 <2.15", mentions: ["nvidia-cudnn-cu13"] }
      text: "13.0"
