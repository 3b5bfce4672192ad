id: pytorch/no-flash-attention-warning
cause: harmless-warning
title: this build of PyTorch uses another attention kernel than FlashAttention
clues:
  - "Torch was not compiled with {:flash|memory efficient} attention"
explanation: The Windows builds leave FlashAttention out, as do the ROCm builds for some cards. PyTorch picks another kernel, which gives the same results and may be somewhat slower. The GPU is still used.
workarounds:
  - text: Nothing needs doing. Installing `flash-attn` doesn't remove the warning, as PyTorch doesn't use that package.
sources:
  - https://github.com/kijai/ComfyUI-CogVideoXWrapper/issues/97
examples:
  match:
    - title: Is this warning a problem?
      body: "attention.py:407: UserWarning: 1Torch was not compiled with flash attention."
  near-miss:
    - "AssertionError: Torch not compiled with CUDA enabled"
