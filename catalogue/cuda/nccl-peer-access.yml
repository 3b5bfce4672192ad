id: cuda/nccl-peer-access
cause: nccl-failure
title: peer-to-peer access between these GPUs doesn't work
errors:
  - peer access is not supported between these two devices
  - peer mapping resources exhausted
  # Without "NVLINK" it is a notice, and NCCL goes through the host's memory by itself.
  - P2P is disabled between NVLINK connected GPUs
  - "doesn't support faster communication broadband via P2P or {accelerate:IB}"
unless: { other-software: true }
flags:
  custom-all-reduce: { when: { mentions: ["custom_all_reduce.{:cuh|cu}"] } }
explanation: >-
  The program tries to copy directly from one GPU to another. Many GeForce cards can't, and on other machines the IOMMU,
  PCI access control or a virtual machine gets in the way.
workarounds:
  - when: { custom-all-reduce: true }
    text: The server's own all-reduce kernel needs it, whatever NCCL's settings are. Pass `--disable-custom-all-reduce`, or in SGLang `--enable-p2p-check`.
  - unless: [{ custom-all-reduce: true }, { accelerate: known }]
    text: Have NCCL go through the host's memory, which is somewhat slower.
    run: export NCCL_P2P_DISABLE=1
  - when: { accelerate: known }
    text: Have NCCL go through the host's memory, which is somewhat slower. Accelerate asks for both settings.
    run: export NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1
  - text: See which pairs of GPUs the driver allows it for.
    run: nvidia-smi topo -p2p p
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  - https://docs.sglang.io/advanced_features/server_arguments.html
examples:
  match:
    - "transport/p2p.cc:287 NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'"
    - body: "NCCL WARN Cuda failure 'peer access is not supported between these two devices'"
      says: ["NCCL_P2P_DISABLE=1"]
      never: ["NCCL_IB_DISABLE"]
    - body: "Failed: Cuda error csrc/custom_all_reduce.cuh:364 'peer access is not supported between these two devices'"
      says: ["--disable-custom-all-reduce"]
      never: ["NCCL_P2P_DISABLE"]
    - body: "NotImplementedError: Using RTX 4000 series doesn't support faster communication broadband via P2P or IB."
      says: ["NCCL_IB_DISABLE=1"]
  near-miss:
    - "NCCL INFO Channel 00/0 : 0[0] -> 1[1] via P2P/IPC"
    - "NCCL INFO P2P is disabled between connected GPUs 1 and 0."
    - |
      LAMMPS stops with:
      NCCL WARN Cuda failure 'peer access is not supported between these two devices'
