# What the reporter complains of or asks about.
signals:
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
