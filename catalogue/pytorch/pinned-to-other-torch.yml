id: pytorch/pinned-to-other-torch
cause: package-mismatch
title:
  - "{package} {version} needs PyTorch {wanted}"
  - a package needs another release of PyTorch
errors:
  - "{package:torchvision|torchaudio|torchtext|xformers|vllm} {version:version} depends on torch=={wanted:version}"
  - "The conflict is caused by:{...}depends on torch=={:version}"
  - "{package:torchvision|torchaudio|torchtext|xformers|vllm}=={version:version} depends on torch=={wanted:version}"
  - "{package:torchvision|torchaudio|torchtext|xformers|vllm} ({version:version}) {:which|} depends on torch ({wanted:version})"
clues:
  - "{package:torchvision|torchaudio|torchtext|xformers|vllm} {version:version} {:requires|has requirement} torch=={wanted:version}, but you{:'ll|} have torch {found:version}"
yields-to: [no-matching-wheel, numpy-abi, system-library-too-old]
each: "{package} {version} needs PyTorch {wanted}"
explanation:
  - when: { found: known }
    text: These packages are compiled against one release of PyTorch. Another install has put {found} in its place, and pip only warns about that.
  - These packages are compiled against one release of PyTorch each, and the requirements ask for releases that don't belong together.
workarounds:
  - when: { found: known, package: [torchvision, torchaudio] }
    text: To keep PyTorch {found}, install the releases that belong to it.
    install: ["torch=={found}", "{package}"]
  - text: Pin `torch` alone, and name the others without a version in the same command. pip then picks the releases that fit.
  - text: If two packages insist on different releases, give each its own environment.
sources:
  - https://github.com/facebookresearch/xformers/issues/823
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - title: Dependency conflict on install
      body: "torchvision 0.19.1 requires torch==2.4.1, but you have torch 2.5.1 which is incompatible."
      says: ["torchvision==0.20.1"]
    - title: The requirements have a conflict
      body: |
        ```
        ERROR: Cannot install -r requirements.txt (line 3) and torch==2.1.0 because these package versions have conflicting dependencies.
        The conflict is caused by:
            The user requested torch==2.1.0
            xformers 0.0.26.post1 depends on torch==2.3.0
        ```
  near-miss:
    - "Requirement already satisfied: torch==2.4.1 (from torchvision)"
