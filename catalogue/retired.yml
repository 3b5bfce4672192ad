# Names that earlier releases offered and no built-in entry uses. Users' files may use them, so each keeps its meaning.
signals:
  # The reporter has the CPU on purpose.
  no-gpu-wanted:
    - "{:don't|do not|doesn't|does not} have {:a|an|any} {:NVIDIA |}{:GPU|GPUs}"
    - "{:I have|has|with} no {:GPU|GPUs}"
    - { signal: has-no-gpu }
    - "{:machine|laptop|computer|workstation|desktop|server|node|system} without {:a |an NVIDIA |any |the |}{:GPU|GPUs}"
    - "CPU{:-| }only {:machine|laptop|computer|server|node|system}"
    - "{:only want|want|intend|trying} to {:use|run on|run it on} {:the |only the |only |}CPU"
    - "{:suppress|silence|mute|hide|disable|turn off} {:the |this |that |these |}{:JAX |GPU |}{:warning|warnings|message}"
    - "GPU model and memory: {:not use|not using|not used|no GPU}"

  allocation-retry-notice:
    - { near: failed to allocate, regex: '\bI \S*cuda_driver\.cc:\d+\] failed to allocate' }

  memory-ran-out: ["{:out of|not enough|insufficient} {:GPU|CUDA|video|} {:memory|VRAM}", "{:GPU|CUDA} OOM", "OOM {:error|when|while|during|on|with}", "{:显存不足|显存不够|爆显存|显存溢出}"]

  # The reporter takes what they pasted for the fault. Where it shows no exception, a start-up message is that fault.
  points-at-output:
    - "{:this|the following|these|below} {:error|errors|message|messages}"
    - "the {:error|errors|message|messages} below"

  # The reporter's complaint is that the CPU does the work.
  work-on-cpu:
    - "{:runs|running|run|trains|training|computes|working} {:only |entirely |}on {:the |my |}CPU"
    - "{:use|uses|using} {:only |}{:the |my |}{:CPU|CPUs}"
    - "{:not|doesn't|isn't|won't|can't} {:use|using|see|find|detect} my {:card|RTX|GTX}"

  # A warning other than a start-up message.
  about-deprecation: [DeprecationWarning, FutureWarning, deprecation, deprecated]

  something-fails:
    - "{:error|errors|fail|fails|failed|failing|failure|crash|crashes|crashed|segfault|segmentation fault|broken}"
    - "{:not|doesn't|don't} {:work|working|run}"
    - "{:RuntimeError|XlaRuntimeError|JaxRuntimeError}"

  # Not "libtpu" or a bare "tpu": the probe that JAX logs on every machine has those.
  names-tpu:
    - { regex: '(^|[^a-z./])tpus?($|[^a-z:_.])|tpuv\d', near: tpu }

  cuda-is-listed: ["Available platform names are: {:Interpreter|Host|} {:Interpreter|Host|} CUDA"]

  numpy-stops-the-program:
    - Numpy is not available
    - "AttributeError: _ARRAY_API"
    - "{:multiarray|_multiarray_umath|umath} failed to import"
    - "{:dtype size changed|Could not infer dtype|expected np.ndarray|Unable to convert function return value}"

  # The Stable Diffusion web UIs try CUDA at every start, and print the error even on a Mac that works.
  webui-cuda-probe: ["memory monitor disabled"]

  extension-failed-to-load: ["{:ImportError|OSError|RuntimeError}: {:text}undefined symbol", "{:ImportError|OSError}: {:libtorch|libc10}{:word}", DLL load failed]

  # In a title: NCCL fails in one way of running the program, so the machines can reach each other.
  names-execution-mode:
    - "{:jit_compile|XLA enabled|enabling XLA|eager execution|eager mode|run_eagerly|run_functions_eagerly}"
    - "CUDA{:_| }{:graph|graphs}"

  # In a title: the program runs, and the complaint is about what it computes.
  about-results:
    - "{:wrong|incorrect|odd|strange|different|unexpected|inaccurate} {:result|results|output|outputs|gradient|gradients|loss|value|values}"
    - "{:inconsistent|inconsistency|NaN|nondeterministic|non-deterministic|precision|delegate}"
    - "CPU {:and|vs|vs.|versus|/} GPU"
    - "GPU {:and|vs|vs.|versus|/} CPU"

  # In a title: the reporter knows that memory ran out, and reports that the framework needs more than it should.
  about-memory-use:
    - { near: "{:allocates|takes|uses|consumes|needs}", regex: '(?:\b(?:tf|torch|jax|jnp|lax)\.\w\S*|\b(?:op|operation|operator|kernel)) (?:allocates|takes|uses|consumes|needs)\b.*\b(?:memory|v?ram)\b' }
    - "memory {:use|usage|consumption} {:depends|scales|regression}"

  # In a title: one operation or special runtime stays on the CPU.
  names-an-operation:
    - "{:delegate|TFLite|TensorFlow Lite|Android|iOS|AOT}"
    - { near: "{:torch.|tf.|jnp.|lax.}", regex: '\b(?:jnp\.\w|lax\.\w|torch\.(?:[abd-z]|c[^u])\w*|tf\.(?:[abd-su-z]|c[^o]|t[^e])\w*)[.\w]*\b.*\b(?:doesnt|does not|not|cant|cannot)\b|\b(?:with|in|for) tf\.(?:[abd-su-z]|c[^o]|t[^e])' }

  about-warning:
    - "{:warning|warnings|harmless|ignore|ignored|suppress|silence|annoying|spam|noisy|警告}"
    - "{:is this|is it|is that} {:normal|expected|a problem|an issue|ok|okay|safe|serious}"
    - "{:should I|need to|have to} {:worry|be worried|be concerned}"
    - "what {:does|do} {:this|it|these|they|that} {:message |messages |error |errors |}mean"
    - "get rid of"
    # Named, not quoted: a quoted one may be another than the entry's.
    - { near: UserWarning, regex: 'userwarning(?:$|[^:])' }

  # Stronger than `about-warning`: a long bug report often has the word "warnings" in passing.
  asks-about-the-log:
    - "{:this|these|those|following|the following|many|bunch of} {:warning|warnings}"
    - "{:harmless|suppress|silence|get rid of|can I ignore|I can ignore|safe to ignore|safely ignore}"
    - "{:is this|is it|is that|are these} {:normal|a problem|okay|safe|serious}"
    - "{:should I|need to|have to} {:worry|be worried|be concerned}"
    - "what {:does|do} {:this|it|these|they} {:message |messages |}mean"
    - "{:these|those|the following} {:log|info|} messages{:text}{:mean|normal|matter|problem|affect}"
    - "{:are|is} {:problematic|anything to worry about}"
    - "{:does|do|will} {:this|it|these|they} {:matter|affect|hurt}"
    - "{:正常吗|有影响吗|可以忽略|影响吗}"
    - "should I ignore {:this|these|it|them}"

  install-trouble:
    - "{:install|installs|installing|installed|installation|reinstall|set up|setup|安装}"
    - "{:import|importing} {:error|fails|failed|crashes}"
    - "{:cannot|cant|can not|unable to|fails to|failed to} import"

  # In a title: the GPU's absence is the setting of another problem, or a wish.
  gpu-absence-supposed:
    - "{:when|if} {:there is|} no {:GPU|CUDA}"
    - "{:when|if} {:the|a|} {:GPU|CUDA} {:is not|isnt|not|is unavailable}"

  # In the reporter's words: the GPU's absence is a supposition, or its reason is known already.
  gpu-absence-accounted-for:
    - { near: "if {:word} {:does not|doesnt|cannot|cant}", regex: '\bif \w+ (?:does not|doesnt|cannot|cant) (?:detect|find|see) (?:a|any) ' }
    - "{:replaced|replaces|downgraded|downgrades}{:text}{:with|by|to} {:a|the|} CPU"
    - "even {:when|if} {:I am|Im|we are|} not using {:a|the|} GPU"

  blackwell-card: ["RTX {:5050|5060|5070|5080|5090|50 series|50-series|50xx|5xxx|5000 series}", "{:5060|5070} Ti", Blackwell, sm_120]

values:
  outside-the-stack: [{ when: { other-software: true }, text: "yes" }]
  about-models: [{ when: { uses-models: true }, text: "yes" }]
  about-numpy: [{ when: { ml-or-plain-python: true }, text: "yes" }]
  model-import: [{ when: { ml-import: true }, text: "yes" }]
  jetson: [{ when: { jetson-board: true }, text: "yes" }]
  cudnn-lacks-memory: [{ when: { cudnn-short-of-memory: true }, text: "yes" }]

  # A machine without a GPU logs driver and library failures on every start. Those lines count only in such a post.
  about-the-gpu:
    - when:
        any:
          - title: [{ signal: gpu-not-used }, GPU, GPUs, CUDA, "CUDA_ERROR_{:NO_DEVICE|UNKNOWN|NOT_INITIALIZED}", cuDNN, cuInit, NVIDIA, dlerror, dynamic library, cannot open shared object]
          - { says: [{ signal: gpu-not-used }], other-error: false }
      # Such reports often hide the GPU on purpose, or log a conversion that ran without one.
      unless: { title: [{ signal: about-results }] }
      text: "yes"

  # On a machine whose GPU nobody meant to use, PyTorch warns that CUDA didn't start, in reports about anything.
  torch-start-up-noise:
    - when:
        mentions: ["CUDA initialization:"]
        any: [{ other-error: true }, { torch-collect-env: true }]
      unless:
        - { gpu-not-used: true }
        - { torch-no-gpu: true }
        - { title: [GPU, GPUs, CUDA, NVIDIA, driver] }
        - { mentions: ["_cuda_init()", "_check_driver()", "No CUDA GPUs are available"] }
      text: "yes"

  # PyTorch and JAX programs often import TensorFlow on the side, and then have its log lines.
  about-tensorflow:
    - when:
        any:
          - { uses-jax: false, uses-torch: false }
          - title: [tensorflow, keras, dlopen, Skipping registering]
          - mentions: [{ signal: tensorflow-lists-no-gpu }]
      text: "yes"

  # Known when the post is about a GPU that isn't used, and doesn't merely log it on the way to another error.
  tensorflow-gpu-unused:
    - when:
        any:
          - title: [{ signal: gpu-not-used }, { signal: tensorflow-lists-no-gpu }]
          - title: [Could not find cuda drivers, "{:libcudart.so|cudart64_}{:word}"]
            any: [{ gpu-vendor: nvidia }, { cuda: known }]
      text: "yes"
    - when:
        other-error: false
        any: [{ says: [{ signal: gpu-not-used }] }, { mentions: [{ signal: tensorflow-lists-no-gpu }] }]
      unless: { title: [{ signal: about-results }] }
      text: "yes"

  # A development build is cut to its release, but a release with four parts is kept whole.
  jax-release-to-pin:
    - { when: { jax-release-to-keep: "0.9.0.1" }, text: "{jax-release-to-keep}" }
    - "{jax-release-to-keep:3}"

  # CUDA 12 runs on the most drivers and GPUs, so CUDA 13 is chosen only where it is in use or known to fit.
  jax-extra:
    - when: { any: [{ max-cuda: "<13" }, { compute-capability: "<7.5" }, { python: "<3.11" }] }
      text: cuda12
    - when: { any: [{ jax-cuda-major: "13" }, { compute-capability: "11.0" }] }
      text: cuda13
    - when: { max-cuda: ">=13", compute-capability: ">=7.5" }
      unless: [{ jax-cuda-major: known }, { jax-gpu-release: "<0.7.2" }, { torch: "<2.11" }, { uses-tensorflow: true }]
      text: cuda13
    - cuda12

  # Unknown where no current CUDA wheel can run.
  jax-gpu-upgrade:
    - unless: [{ os: [windows, macos] }, { python: "<3.10" }, { max-cuda: "<12" }, { compute-capability: "<5.2" }]
      text: pip install --upgrade "jax[{jax-extra}]"

  # Projects pin JAX, so this keeps the reporter's release where its CUDA wheels are sound. 0.4.32 was withdrawn,
  # 0.4.35 fails to import, and 0.6.1 holds cuBLAS back.
  jax-pip-install:
    - when: { max-cuda: "11" }
      unless: [{ os: [windows, macos] }, { python: "<3.9 || >=3.13" }, { compute-capability: "<5.2" }]
      text: >-
        pip install "jax[cuda11_pip]==0.4.25" "nvidia-cudnn-cu11<9" "numpy<2"
        -f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html
    - when: { jax-release-to-keep: ">=0.4.20 <0.4.29" }
      unless: [{ os: [windows, macos] }, { max-cuda: "<12" }, { compute-capability: "<5.2 || >=10" }]
      text: >-
        pip install "jax[cuda12_pip]=={jax-release-to-keep:3}" "nvidia-cudnn-cu12<9"
        -f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html
    - when: { jax-release-to-keep: "0.4.30 || 0.4.31 || 0.4.33 || 0.4.34 || >=0.4.36 <0.6.1 || >=0.6.2" }
      unless:
        - { os: [windows, macos] }
        - { max-cuda: "<12" }
        - { compute-capability: "<5.2" }
        - { compute-capability: ">=10", jax-release-to-keep: "<0.6" }
      text: pip install "jax[{jax-extra}]=={jax-release-to-pin}"
    - when: { python: "3.9" }
      unless: [{ os: [windows, macos] }, { max-cuda: "<12" }, { compute-capability: "<5.2 || >=10" }]
      text: pip install "jax[cuda12]==0.4.30"
    - "{jax-gpu-upgrade}"

  # The command that gets this reporter a CUDA build, and the words that go with it.
  jax-gpu-install:
    - when: { os: windows }
      text: wsl --install
    - when: { python: "<3.9" }
      unless: [{ os: macos }, { max-cuda: "<12" }, { compute-capability: "<5.2" }]
      text: "{jax-new-environment}"
    - when: { installer: conda }
      unless: { os: macos }
      text: conda install "jaxlib=*=*cuda*" jax -c conda-forge
    - "{jax-pip-install}"

  jax-gpu-install-step:
    - when: { os: windows }
      text: JAX has no CUDA build for native Windows. Set up WSL 2, and install `jax[{jax-extra}]` with pip inside it.
    - when: { python: "<3.9" }
      text: JAX's CUDA 12 plugin has no release for Python {python:2}. Install it in a new environment with Python 3.12.
    - when: { installer: conda }
      text: Ask conda-forge for its CUDA build by name.
    - when: { max-cuda: "11" }
      text: Your driver stops at CUDA {max-cuda}. Install the last JAX that was built for CUDA 11, with its libraries.
    - Install JAX's CUDA build together with the NVIDIA libraries that it needs.

  jax-new-environment:
    - when: { any: [{ conda-env: true }, { installer: conda }] }
      text: |-
        conda create -n jax-gpu python=3.12
        conda run -n jax-gpu python -m pip install "jax[{jax-extra}]"
    - unless: { os: [windows, macos] }
      text: |-
        python3.12 -m venv jax-gpu
        jax-gpu/bin/pip install "jax[{jax-extra}]"

  # Upgrades jax, jaxlib and the accelerator's plugin together.
  jax-upgrade:
    - when: { installer: conda }
      text: conda update -c conda-forge jax jaxlib
    - when: { mentions: [{ signal: on-tpu }] }
      text: pip install --upgrade "jax[tpu]"
    - when: { jax-needs-cuda: true }
      text: "{jax-gpu-upgrade}"
    - pip install --upgrade jax jaxlib

  # The command that gives the installed jax its own jaxlib. Unknown for a release that was yanked.
  jaxlib-install:
    - when: { installer: conda }
      unless: { "jax-release[jax].yanked": known }
      text: conda install -c conda-forge "jaxlib={jax-release[jax].jaxlib}"
    - when: { jax: ">=0.4.30" }
      unless: { "jax-release[jax].yanked": known }
      text: pip install "jax=={jax}" "jaxlib=={jax-release[jax].jaxlib}"
    - when: { mentions: [{ signal: asks-for-cuda-jax }] }
      unless: [{ os: [windows, macos] }, { "jax-release[jax].yanked": known }]
      text: pip install "jax[cuda]=={jax}" -f {jax-cuda-archive}
    - unless: { "jax-release[jax].yanked": known }
      text: pip install "jaxlib=={jax-release[jax].jaxlib}" -f {jax-archive}

  jax-wants-cuda: [{ when: { jax-needs-cuda: true }, text: "yes" }]

  # ComfyUI's portable build has a Python of its own, which a plain pip would miss.
  torch-interpreter:
    - when: { mentions: [python_embeded, ComfyUI_windows_portable] }
      text: .\python_embeded\python.exe
    - python

  torch-pip:
    - { when: { torch-interpreter: python }, text: pip }
    - "{torch-interpreter} -m pip"

  # The build that suits the reporter's GPU, driver and Python, in whichever release has it. Unknown where none does.
  torch-build:
    - when: { compute-capability: "10.3 || 11.0 || 12.1" }
      text: cu130
    - when: { compute-capability: ">=7.5", max-cuda: ">=13" }
      unless: { python: "<3.10" }
      text: cu130
    - when: { compute-capability: ">=10" }
      unless: { python: "<3.9" }
      text: cu128
    - when: { any: [{ compute-capability: "3.7" }, { max-cuda: "11" }, { python: "3.8" }] }
      unless: [{ compute-capability: "<3.7 || >=10" }, { max-cuda: "<11" }, { python: "<3.8" }]
      text: cu118
    - when: { python: "3.7" }
      unless: [{ compute-capability: "<3.7 || >=9" }, { max-cuda: "<11" }]
      text: cu117
    - when: { any: [{ compute-capability: "<10" }, { max-cuda: "<12.8" }] }
      unless: [{ compute-capability: "<5" }, { max-cuda: "<12" }, { python: "<3.9" }]
      text: cu126
    - unless: [{ compute-capability: "<7.5" }, { max-cuda: "<12" }, { python: "<3.9" }]
      text: cu128

  torch-index: https://download.pytorch.org/whl/{torch-build}

  # The same within the installed release, which the project may have pinned.
  torch-build-of-release:
    - when: { compute-capability: ">=7.5", max-cuda: ">=13" }
      text: "{torch-release[torch].cuda13}"
    - when: { torch: "<2.12" }
      unless: [{ compute-capability: "<10" }, { max-cuda: "<12.8" }]
      text: "{torch-release[torch].blackwell}"
    - unless: [{ compute-capability: "<10" }, { max-cuda: "<13" }]
      text: "{torch-release[torch].cuda13}"
    - unless: [{ compute-capability: "<5 || >=10" }, { max-cuda: "<12" }]
      text: "{torch-release[torch].cuda12}"
    - unless: [{ compute-capability: "<3.7 || >=9" }, { max-cuda: "<11" }]
      text: "{torch-release[torch].cuda11}"

  # pip counts 2.6.0+cpu as satisfying ==2.6.0, so the old build has to go first.
  torch-uninstall: "{torch-pip} uninstall -y torch torchvision torchaudio"

  torch-reinstall:
    - when: { torch: "<2.15" }
      text: |-
        {torch-uninstall}
        {torch-pip} install torch=={torch} torchvision=={torch-release[torch].torchvision} torchaudio=={torch-release[torch].torchaudio} --index-url https://download.pytorch.org/whl/{torch-build-of-release}
    - |-
      {torch-uninstall}
      {torch-pip} install torch torchvision torchaudio --index-url {torch-index}

  # Options that keep a change of release on the same kind of device. The default Windows wheel is CPU-only.
  torch-source:
    - when: { torch.build: rocm }
      text: "--index-url {torch-rocm-index}"
    - when: { any: [{ os: macos }, { torch.build: cpu }, { gpu-vendor: [amd, apple, intel, none] }] }
      text: ""
    - when: { any: [{ os: windows }, { gpu-vendor: nvidia }, { torch.build: cuda }] }
      text: "--index-url {torch-index}"
    - ""

  torch-rocm-index: https://download.pytorch.org/whl/rocm7.2

  torch-reinstall-rocm: |-
    {torch-uninstall}
    {torch-pip} install torch torchvision torchaudio --index-url {torch-rocm-index}

  # torch with its two companions, from one index. pip picks the releases that belong together.
  torch-reinstall-together: |-
    {torch-uninstall}
    {torch-pip} install torch torchvision torchaudio {torch-source}

  # Projects pin TensorFlow, so this keeps the reporter's minor release. The extra began with 2.14, but needs TensorRT
  # from another index up to 2.15.0, and 2.16 doesn't find the libraries that it installs.
  tensorflow-gpu-install:
    - when: { tensorflow-version: "2.15" }
      text: pip install "tensorflow[and-cuda]>=2.15.0.post1,<2.16"
    - when: { tensorflow-version: ">=2.17", "tensorflow-release[tensorflow-version].python-min": known }
      text: pip install "tensorflow[and-cuda]=={tensorflow-version:2}.*"
    # No release with the extra runs on these.
    - unless: { python: "<3.9" }
      text: pip install --upgrade "tensorflow[and-cuda]"

# Where one of those install commands fills a line of `run`, the planner writes it. The value serves in a sentence.
goals:
  jax-pip-install: { packages: jax, for: cuda }
  jax-gpu-upgrade: { packages: jax, for: cuda, release: newest }
  jax-new-environment: { packages: jax, for: cuda, new-environment: true }
  jax-upgrade: { packages: jax, release: newest }
  jaxlib-install: { packages: jax, release: installed }
  torch-reinstall: { packages: torch, for: cuda }
  torch-reinstall-rocm: { packages: torch, for: rocm }
  torch-reinstall-together: { packages: torch, reinstall: true }
  tensorflow-gpu-install: { packages: tensorflow, for: cuda }
