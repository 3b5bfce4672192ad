id: pytorch/torchcodec-not-loaded
cause: package-mismatch
title: TorchCodec is missing, or finds no FFmpeg that it can use
errors:
  - "Could not load libtorchcodec"
  - "TorchCodec is required for {:load|save}_with_torchcodec"
# A library that was never installed is no mismatch, and the message doesn't tell the cases apart.
hint: true
yields-to: [pytorch/torchcodec-mismatch]
explanation: Since 2.9, torchaudio reads and writes files with TorchCodec. That needs FFmpeg's shared libraries, which a lone `ffmpeg` program doesn't bring, and a release that fits PyTorch.
workarounds:
  - text: Install the TorchCodec for this PyTorch.
    install: "torchcodec{torch-codec[torch].range}"
  - when: { conda-env: true }
    text: Install FFmpeg in the environment.
    run: conda install -c conda-forge ffmpeg
  - unless: { conda-env: true }
    text: Install FFmpeg with its libraries. On Windows, that is a build whose name has "shared".
sources:
  - https://github.com/meta-pytorch/torchcodec/blob/main/README.md
examples:
  match:
    - "RuntimeError: Could not load libtorchcodec. Likely causes:"
  near-miss:
    - "RuntimeError: Couldn't find appropriate backend to handle uri speech.wav and format None."
