id: pytorch/companion-out-of-step
cause: package-mismatch
title:
  - "{companion} {installed} doesn't belong with PyTorch {torch}"
  - torchvision or torchaudio doesn't belong with this PyTorch
symptoms:
  - "{:torchvision|torchaudio}{:/|\\}{:__init__|extension|_extension|_meta_registrations}"
  - "Failed to load image Python extension"
  - "Could not import module '{:word}'. Are this object's requirements defined correctly"
  - "import {:torchvision|torchaudio} {:fails|crashes|segfaults}"
  - "{:can't|cannot|unable to} import {:torchvision|torchaudio}"
let:
  companion:
    # torchvision 0.29 and torchaudio 2.11 also fit later releases of torch.
    - when: { torch: "<2.14", torchvision: "!={torch-release[torch].torchvision:2}.*" }
      text: torchvision
    - when: { torchaudio: "!={torch-release[torch].torchaudio:2}.*", mentions: ["torchaudio{:/|\\}"] }
      text: torchaudio
  installed:
    - { when: { companion: torchvision }, text: "{torchvision}" }
    - "{torchaudio}"
  wanted:
    - { when: { companion: torchvision }, text: "{torch-release[torch].torchvision}" }
    - "{torch-release[torch].torchaudio}"
when: { companion: known }
yields-to: [pytorch/torchvision-mismatch, pytorch/torchaudio-mismatch]
explains: [pytorch/api-not-yet-added, pytorch/private-api, pytorch/image-extension-warning]
explanation:
  - "{companion} is compiled against one release of PyTorch. The one for {torch} is {companion} {wanted}."
  - Each release of torchvision and torchaudio is compiled against one release of PyTorch.
workarounds:
  - text: Install the release that belongs to this PyTorch.
    install: "{companion}"
  - text: Or install all three afresh, in releases that belong together.
    install: { packages: torch, reinstall: true }
sources:
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - body: |
        ```
        File "/srv/venv/lib/python3.10/site-packages/torchvision/__init__.py", line 6, in <module>
        ModuleNotFoundError: No module named 'torch._custom_ops'
        ```
        ```
        torch        2.0.1
        torchvision  0.16.0
        ```
      says: ["torchvision==0.15.2"]
  near-miss:
    - |
      The loss becomes NaN after a few steps.
      ```
      torch        2.0.1
      torchvision  0.16.0
      ```
    - |
      I can't import torchvision.
      torch        2.0.1
      torchvision  0.15.2
