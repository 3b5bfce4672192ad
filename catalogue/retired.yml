# Names that earlier releases offered and no built-in entry uses. Users' files may use them, so each keeps its meaning.
signals:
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
