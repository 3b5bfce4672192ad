# torch 1.5.0 to 2.15.0, with what fits each release. A cell is left out where it is not known.
#
# torchvision, torchaudio:  the release to install beside it (torchaudio 2.11 also fits every later torch)
# python-min, python-max:   the Pythons that have wheels for Linux, Windows and macOS alike
# python-preview:           a later Python that has wheels too, though they are experimental
# cuda11:                   its newest wheel index for CUDA 11
# cuda12:                   its newest index up to CUDA 12.6, the last to have code for Maxwell and Pascal
# blackwell:                its oldest index with code for Blackwell
# cuda13:                   its oldest index for CUDA 13
# builds:                   the CUDA builds on the install page or in the release matrix
#
# https://github.com/pytorch/pytorch/blob/main/RELEASE.md
# https://pytorch.org/get-started/previous-versions/
# https://github.com/pytorch/vision/blob/main/README.md
# https://docs.pytorch.org/audio/2.11.0/installation.html
# The install page names torchvision 0.8.0 for torch 1.7.0, but that has no `+cu` builds:
# https://github.com/pytorch/vision/issues/2912
tables:
  torch-release:
    keys: version
    releases-of: [torch]
    rows:
      "1.5.0": { torchvision: "0.6.0", python-min: "3.5", python-max: "3.8", builds: "cu92, cu101, cu102" }
      "1.5.1": { torchvision: "0.6.1", python-min: "3.5", python-max: "3.8", builds: "cu92, cu101, cu102" }
      "1.6.0": { torchvision: "0.7.0", torchaudio: "0.6.0", python-min: "3.6", python-max: "3.8", builds: "cu92, cu101, cu102" }
      "1.7.0": { torchvision: "0.8.1", torchaudio: "0.7.0", python-min: "3.6", python-max: "3.8", builds: "cu92, cu101, cu102, cu110" }
      "1.7.1": { torchvision: "0.8.2", torchaudio: "0.7.2", python-min: "3.6", python-max: "3.9", builds: "cu92, cu101, cu102, cu110" }
      "1.8.0": { torchvision: "0.9.0", torchaudio: "0.8.0", python-min: "3.6", python-max: "3.9", builds: "cu102, cu111" }
      "1.8.1": { torchvision: "0.9.1", torchaudio: "0.8.1", python-min: "3.6", python-max: "3.9", builds: "cu101, cu102, cu111" }
      "1.8.2": { torchvision: "0.9.2", torchaudio: "0.8.2", python-min: "3.6", python-max: "3.8", builds: "cu102, cu111" }
      "1.9.0": { torchvision: "0.10.0", torchaudio: "0.9.0", python-min: "3.6", python-max: "3.9", builds: "cu102, cu111" }
      "1.9.1": { torchvision: "0.10.1", torchaudio: "0.9.1", python-min: "3.6", python-max: "3.9", builds: "cu102, cu111" }
      "1.10.0": { torchvision: "0.11.1", torchaudio: "0.10.0", python-min: "3.6", python-max: "3.9", builds: "cu102, cu111, cu113" }
      "1.10.1": { torchvision: "0.11.2", torchaudio: "0.10.1", python-min: "3.6", python-max: "3.9", builds: "cu102, cu111, cu113" }
      "1.10.2": { torchvision: "0.11.3", torchaudio: "0.10.2", python-min: "3.6", python-max: "3.9" }
      "1.11.0": { torchvision: "0.12.0", torchaudio: "0.11.0", python-min: "3.7", python-max: "3.10", builds: "cu102, cu113" }
      "1.12.0": { torchvision: "0.13.0", torchaudio: "0.12.0", python-min: "3.7", python-max: "3.10", cuda11: cu116, builds: "cu102, cu113, cu116" }
      "1.12.1": { torchvision: "0.13.1", torchaudio: "0.12.1", python-min: "3.7", python-max: "3.10", cuda11: cu116, builds: "cu102, cu113, cu116" }
      "1.13.0": { torchvision: "0.14.0", torchaudio: "0.13.0", python-min: "3.7", python-max: "3.10", cuda11: cu117, builds: "cu116, cu117" }
      "1.13.1": { torchvision: "0.14.1", torchaudio: "0.13.1", python-min: "3.7", python-max: "3.10", cuda11: cu117, builds: "cu116, cu117" }
      "2.0.0": { torchvision: "0.15.1", torchaudio: "2.0.1", python-min: "3.8", python-max: "3.11", cuda11: cu118, builds: "cu117, cu118" }
      "2.0.1": { torchvision: "0.15.2", torchaudio: "2.0.2", python-min: "3.8", python-max: "3.11", cuda11: cu118, builds: "cu117, cu118" }
      "2.1.0": { torchvision: "0.16.0", torchaudio: "2.1.0", python-min: "3.8", python-max: "3.11", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.1.1": { torchvision: "0.16.1", torchaudio: "2.1.1", python-min: "3.8", python-max: "3.11", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.1.2": { torchvision: "0.16.2", torchaudio: "2.1.2", python-min: "3.8", python-max: "3.11", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.2.0": { torchvision: "0.17.0", torchaudio: "2.2.0", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.2.1": { torchvision: "0.17.1", torchaudio: "2.2.1", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.2.2": { torchvision: "0.17.2", torchaudio: "2.2.2", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.3.0": { torchvision: "0.18.0", torchaudio: "2.3.0", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.3.1": { torchvision: "0.18.1", torchaudio: "2.3.1", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu121, builds: "cu118, cu121" }
      "2.4.0": { torchvision: "0.19.0", torchaudio: "2.4.0", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu124, builds: "cu118, cu121, cu124" }
      "2.4.1": { torchvision: "0.19.1", torchaudio: "2.4.1", python-min: "3.8", python-max: "3.12", cuda11: cu118, cuda12: cu124, builds: "cu118, cu121, cu124" }
      "2.5.0": { torchvision: "0.20.0", torchaudio: "2.5.0", python-min: "3.9", python-max: "3.12", cuda11: cu118, cuda12: cu124, builds: "cu118, cu121, cu124" }
      "2.5.1": { torchvision: "0.20.1", torchaudio: "2.5.1", python-min: "3.9", python-max: "3.12", cuda11: cu118, cuda12: cu124, builds: "cu118, cu121, cu124" }
      "2.6.0": { torchvision: "0.21.0", torchaudio: "2.6.0", python-min: "3.9", python-max: "3.13", cuda11: cu118, cuda12: cu126, builds: "cu118, cu124, cu126" }
      "2.7.0": { torchvision: "0.22.0", torchaudio: "2.7.0", python-min: "3.9", python-max: "3.13", cuda11: cu118, cuda12: cu126, blackwell: cu128, builds: "cu118, cu126, cu128" }
      "2.7.1": { torchvision: "0.22.1", torchaudio: "2.7.1", python-min: "3.9", python-max: "3.13", cuda11: cu118, cuda12: cu126, blackwell: cu128, builds: "cu118, cu126, cu128" }
      "2.8.0": { torchvision: "0.23.0", torchaudio: "2.8.0", python-min: "3.9", python-max: "3.13", cuda12: cu126, blackwell: cu128, builds: "cu126, cu128, cu129" }
      "2.9.0": { torchvision: "0.24.0", torchaudio: "2.9.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu128, cuda13: cu130, builds: "cu126, cu128, cu130" }
      "2.9.1": { torchvision: "0.24.1", torchaudio: "2.9.1", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu128, cuda13: cu130, builds: "cu126, cu128, cu130" }
      "2.10.0": { torchvision: "0.25.0", torchaudio: "2.10.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu128, cuda13: cu130, builds: "cu126, cu128, cu130" }
      "2.11.0": { torchvision: "0.26.0", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu128, cuda13: cu130, builds: "cu126, cu128, cu130" }
      "2.12.0": { torchvision: "0.27.0", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu130, cuda13: cu130, builds: "cu126, cu130, cu132" }
      "2.12.1": { torchvision: "0.27.1", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu130, cuda13: cu130, builds: "cu126, cu130, cu132" }
      "2.13.0": { torchvision: "0.28.0", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", cuda12: cu126, blackwell: cu130, cuda13: cu130, builds: "cu126, cu130, cu132" }
      "2.14.0": { torchvision: "0.29.0", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", python-preview: "3.15", cuda12: cu126, blackwell: cu130, cuda13: cu130, builds: "cu126, cu130, cu132" }
      "2.14.1": { torchvision: "0.29.1", torchaudio: "2.11.0", python-min: "3.10", python-max: "3.14", python-preview: "3.15", cuda12: cu126, blackwell: cu130, cuda13: cu130, builds: "cu126, cu130, cu132" }
      "2.15.0": { torchvision: "0.29.2", torchaudio: "2.11.1", python-min: "3.11", python-max: "3.14", python-preview: "3.15", blackwell: cu132, cuda13: cu132, builds: "cu132, cu134" }

  # The oldest torch with wheels for each Python, and the newest where there will be no more.
  torch-python:
    keys: version
    rows:
      "3.6": { last: "1.10.2" }
      "3.7": { last: "1.13.1" }
      "3.8": { last: "2.4.1" }
      "3.9": { first: "1.7.1", last: "2.8.0" }
      "3.10": { first: "1.11.0", last: "2.14.1" }
      "3.11": { first: "2.0.0" }
      "3.12": { first: "2.2.0" }
      "3.13": { first: "2.6.0" }
      "3.14": { first: "2.9.0" }
      "3.15": { first: "2.14.0" }
