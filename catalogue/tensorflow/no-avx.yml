id: tensorflow/no-avx
cause: platform-unsupported
title:
  - when: { x86-emulated: true }
    text: an x86 build of TensorFlow is running under emulation on ARM
  - TensorFlow was built for instructions that this CPU doesn't offer
errors:
  - "compiled to use {:AVX|AVX2|AVX512F|FMA|SSE4.1|SSE4.2} instructions, but these aren't available"
  - "The TensorFlow library was compiled to use {:AVX|AVX2|AVX512F|FMA|SSE4.1|SSE4.2} instructions"
flags:
  x86-emulated:
    when: { any: [{ os: macos }, { gpu-vendor: apple }, { mentions: ["qemu: uncaught target signal", Rosetta] }] }
explanation:
  - when: { x86-emulated: true }
    text: An Intel Python or an amd64 container on Apple silicon runs in an emulator, which lacks the AVX that the x86 wheels need.
  - >-
    The official x86 wheels need AVX. Old and low-power CPUs lack it, and virtual machines and emulators can hide it.
workarounds:
  - when: { x86-emulated: true }
    text: Use an arm64 Python (from python.org, Homebrew or Miniforge), or build the image for `linux/arm64`. TensorFlow has wheels for both.
  - unless: [{ x86-emulated: true }, { os: windows }, { arch: x86_64 }, { mentions: [VirtualBox, VMware, Proxmox, QEMU, KVM, virtual machine] }]
    text: On an Apple silicon Mac, use an arm64 Python, or an image for `linux/arm64`.
  - unless: [{ x86-emulated: true }, { os: windows }]
    text: In a virtual machine, pass the host's CPU through; VirtualBox on Windows needs Hyper-V off for that. This prints 0 while AVX is missing.
    run: grep -c avx /proc/cpuinfo
  - unless: { x86-emulated: true }
    text: On a CPU without those instructions, [build TensorFlow from source](https://www.tensorflow.org/install/source).
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md#hardware-requirements
examples:
  match:
    - body: |
        F cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine.
        qemu: uncaught target signal 6 (Aborted) - core dumped
      says: [linux/arm64]
  near-miss:
    - "I cpu_feature_guard.cc:140] Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA"
