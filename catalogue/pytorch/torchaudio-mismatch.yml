id: pytorch/torchaudio-mismatch
cause: package-mismatch
title: torchaudio and PyTorch aren't from the same release and build
errors:
  - "PyTorch and TorchAudio were compiled with different CUDA"
  - "whereas TorchAudio has CUDA version"
  - "{:libtorchaudio|_torchaudio}{:|.abi3}.so: undefined symbol"
  - "Could not load this library{:text}{:libtorchaudio|_torchaudio}"
  - "Could not find module '{:text}libtorchaudio.pyd'"
  - "torchaudio\\_extension{...}{...}{...}[WinError 127]"
  - "entry point{...}libtorchaudio.pyd"
  - "Symbol not found: {:word}{...}libtorchaudio.so"
  - "WinError 127{...}{...}{...}{...}{...}torchaudio\\_extension"
  - "{:libtorchaudio|_torchaudio}.{:so|abi3.so|pyd}{:text}{:undefined symbol|entry point}"
explanation:
  - when: { torchaudio: "!={torch-release[torch].torchaudio:2}.*" }
    text: PyTorch {torch} goes with torchaudio {torch-release[torch].torchaudio}, and {torchaudio} is installed. torchaudio's compiled part loads only in a PyTorch that it was built for.
  - torchaudio's compiled part loads only in a PyTorch that it was built for, with the same CUDA. Usually a later install replaced one of the two.
workarounds:
  - unless: { installer: conda }
    text: Install the torchaudio that belongs to this PyTorch.
    install: torchaudio
  - text: Install PyTorch and torchaudio afresh in one command, so that they come from one place.
    install: { packages: torch, reinstall: true }
sources:
  - https://github.com/pytorch/audio/issues/3335
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - "RuntimeError: Detected that PyTorch and TorchAudio were compiled with different CUDA versions. PyTorch has CUDA version 11.8 whereas TorchAudio has CUDA version 11.7."
    - body: |
        OSError: /srv/venv/lib/python3.11/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZNK5torch8autograd4Node4nameEv
        torch 2.7.1+cu126
      says: ['torchaudio==2.7.1+cu126 --index-url']
  near-miss:
    - "RuntimeError: Couldn't find appropriate backend to handle uri speech.wav and format None."
