id: cuda/nccl-duplicate-gpu
cause: nccl-failure
title: two processes are using the same GPU
errors:
  - Duplicate GPU detected
  - Multiple Ranks are using the same GPU
explanation: >-
  NCCL needs a GPU for each rank. Either more processes were started than there are visible GPUs, or each of them uses
  the default GPU.
workarounds:
  - text: Give each process a GPU of its own. Name them all in `CUDA_VISIBLE_DEVICES`, as in `0,1`, or start no more processes (`--nproc_per_node`) than this lists.
    run: nvidia-smi -L
  - unless: { uses-jax: true }
    text: In PyTorch, call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before the first collective.
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/init.cc
examples:
  match:
    - "ncclInvalidUsage: This usually reflects invalid usage of NCCL library.\nLast error:\nDuplicate GPU detected : rank 1 and rank 0 both on CUDA device 1000"
  near-miss:
    - "NCCL INFO comm 0x55 rank 1 nranks 2 cudaDev 1 busId 2000 - Init COMPLETE"
