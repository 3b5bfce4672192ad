id: general/gpu-not-detected
cause: gpu-not-detected
title: the GPU isn't found, and the report doesn't show why
errors:
  - signal: gpu-not-used-in-words
when:
  all:
    - any:
        - title: [{ signal: gpu-not-used-in-words }]
        # Outside the title, only in the first person: bug reports also say what happens "when no GPU is found".
        - says:
            - "{:not|doesnt|isnt|cant|cannot|wont|unable to} {:detect|detecting|find|see|recognize|recognise|recognizing|use|using|utilizing|utilising} my {:NVIDIA|} GPU"
            - "{:cannot|cant|doesnt|does not} {:utilize|utilise} the GPU"
            - "my GPU {:is not|isnt|not} {:being|} {:detected|found|recognized|recognised|used}"
    - any:
        - ml-stack: true
        - mentions: ["no GPU detected, will be using CPU"]
        # Many such posts name no framework, since the project is the only thing that their author sees.
        - other-gpu-software: false
          about-graphics: false
          mentions:
            - "{:CUDA|cuDNN|nvidia-smi|GPU version|conda|miniconda|miniconda3|anaconda|anaconda3|pip|python}"
            - "{:train|training|epoch|epochs|inference|the model|large model|small model|the script|the program}"
unless:
  - other-error: true
  - os: macos
  - gpu-vendor: [amd, apple, intel, none]
  - says: [{ signal: no-gpu-wanted }, { signal: gpu-absence-accounted-for }]
  - { tensorflow-has-gpu: true, uses-jax: false, uses-torch: false }
  # An operation that stays on the CPU is the framework's doing.
  - title: [{ signal: gpu-absence-supposed }, { signal: names-an-operation }]
explanation: The usual reasons are a CPU-only build of the framework, or a driver that is missing or too old for it.
ask: [nvidia-driver]
workarounds:
  - when: { uses-jax: true }
    text: Ask JAX for the GPU by name, so that it prints why it can't use it, and post the output.
    run: python -c "import jax; print(jax.devices('cuda'))"
  - when: { uses-torch: true }
    text: See which build of PyTorch this is, and post the output. `None` means a CPU-only build.
    run: python -c "import torch; print(torch.__version__, torch.version.cuda); torch.cuda.init()"
  - when: { uses-tensorflow: true }
    text: See whether this TensorFlow was built with CUDA, and post all the output.
    run: python -c "import tensorflow as tf; print(tf.test.is_built_with_cuda(), tf.config.list_physical_devices('GPU'))"
  - when: { uses-jax: false, uses-torch: false, uses-tensorflow: false }
    text: Post the packages of the environment that you run it in.
    run: pip list
sources: [https://github.com/jax-ml/jax/blob/main/docs/installation.md]
examples:
  match:
    - title: GPU is not detected
      body: Transcribing with whisper is very slow on my new machine.
      says: [nvidia-smi, pip list]
    - { title: "Training does not recognize my RTX 3060 GPU", body: "CUDA 12.1 is installed, and I followed the pip instructions." }
    - { title: "A question", body: "I set up whisper today, and it doesn't use my GPU." }
  near-miss:
    - { title: "CUDA is not available in PyTorch", body: "Your package replaced my PyTorch with the CPU build." }
    - title: GPU is not detected
      body: The game falls back to software rendering.
    - title: Training does not use GPU memory well
      body: With whisper, half of it stays free.
    - { title: "PyTorch is slow when only using CPU", body: "Only one core is busy." }
    - { title: "Whisper crashes in the cache code", body: "The path is wrong when no GPU is found." }
    - { title: "How to run on CPU instead of GPU", body: "I would like to try the PyTorch model." }
    - { title: "Crash when CUDA is not available", body: "Our PyTorch code calls .cuda() everywhere." }
    - { title: "torch.bincount doesn't use the GPU", body: "It copies to the host." }
    - { title: "GPU is not detected", body: "The program uses the software renderer, although CUDA is installed." }
