id: jax/api-not-in-release
cause: removed-api
title:
  - when: { state: not-yet }
    text: "the argument {keyword} of `{function}` needs JAX {added} or later"
  - "the argument {keyword} of `{function}` was removed in JAX {removed}"
  - when: { state: not-yet }
    text: "`{name}` needs JAX {added} or later"
  - "`{name}` was removed in JAX {removed}"
  - "the code uses something that was removed in JAX {removed}"
  - the code was written for another release of JAX
errors:
  - "module 'jax' has no attribute '{attribute:word}'"
  - "module 'jax.{module:word}' has no attribute '{attribute:word}'"
  - "cannot import name '{imported:word}' from 'jax'"
  - "cannot import name '{imported:word}' from 'jax.{module:word}'"
  - "No module named 'jax.{module:word}'"
  - "No module named 'jaxlib.{jaxlib-module:xla_extension|hlo_helpers}'"
  - "'Config' object has no attribute '{option:word}'"
  - "Unrecognized config option: {option:word}"
  - "{:ArrayImpl|DynamicJaxprTracer|BatchTracer|JVPTracer}' object has no attribute '{method:word}'"
  - "{function:jit|pjit|make_jaxpr|checkpoint|pure_callback|device_put|make_mesh|wrap_init|pallas_call}() got an unexpected keyword argument '{keyword:word}'"
  - "{function:clip|reshape|asarray|sort|argsort|solve|pinv|dot_general|softmax|log_softmax|dot_product_attention}() got an unexpected keyword argument '{keyword:word}'"
  - "{function:quantile|percentile|nanquantile|nanpercentile}() got an unexpected keyword argument '{keyword:word}'"
  - "jax.{module:word} {:was|has been|is} removed in JAX {stated:version}"
  - "jax.{module:word} was deprecated in JAX {:version}{:,|} and {:was |}removed in {:JAX |}{stated:version}"
  - "{:was|been|and} removed in JAX v{stated:version}"
  - "jax.{module:experimental.host_callback} has been deprecated since"
  - "arr.{method:device_buffer|device_buffers} has been deprecated"
clues:
  - "jax.{module:word} {:was|has been|got} removed"
  - "jax.{module:word} no longer exists"
  - "{:removal of|removed|dropped} {:the |}jax.{module:word}"
let:
  name:
    - "jax.{module}.{attribute}"
    - "jax.{module}.{imported}"
    - "jax.{attribute}"
    - "jax.{imported}"
    - "jax.{module}"
    - "jaxlib.{jaxlib-module}"
    - "jax.config.{option}"
    - "jax.Array.{method}"
    - "{function}({keyword})"
  added: "{jax-api[name].added}"
  removed: ["{stated}", "{jax-api[name].removed}"]
  # A name that came and went is gone, unless the post shows a JAX from before it came. A typo has no state.
  state:
    - { when: { jax: "<{added}", stated: unknown }, text: not-yet }
    - { when: { removed: known }, text: gone }
    - { when: { added: known }, text: not-yet }
  # The command that installs the last JAX before `removed`. Releases before 0.4.26 need NumPy 1 and an old SciPy, and
  # those before 0.4.29 need cuDNN 8, but none of them says so.
  install-before:
    - when: { installer: conda, removed: ">0.4.26" }
      text: conda install -c conda-forge "jax<{removed}" "jaxlib<{removed}"
    - when: { removed: ">0.4.30", mentions: [{ signal: on-tpu }] }
      text: pip install "jax[tpu]<{removed}" -f https://storage.googleapis.com/jax-releases/libtpu_releases.html
    - when: { removed: ">=0.4.30", jax-needs-cuda: true }
      text: pip install "jax[cuda12]<{removed}"
    - when: { removed: ">=0.4.14", jax-needs-cuda: true }
      text: pip install "jax[cuda12_pip]<{removed}" "nvidia-cudnn-cu12<9" "numpy<2" "scipy<1.13" -f {jax-cuda-archive}
    - when: { removed: ">=0.3.0", jax-needs-cuda: true }
      text: pip install "jax[cuda]<{removed}" "numpy<1.24" "scipy<1.13" -f {jax-cuda-archive}
    - when: { removed: ">0.4.26" }
      text: pip install "jax<{removed}" "jaxlib<{removed}"
    - when: { removed: ">=0.4.14" }
      text: pip install "jax[cpu]<{removed}" "numpy<2" "scipy<1.13" -f {jax-archive}
    - when: { removed: ">=0.3.0" }
      unless: { os: windows }
      text: pip install "jax[cpu]<{removed}" "numpy<1.24" "scipy<1.13" -f {jax-archive}
when:
  state: known
  # Other libraries have a `clip` and a `solve` too.
  any: [{ uses-jax: true }, { function: unknown }, { keyword: [a_min, a_max] }]
unless:
  - { state: not-yet, jax: ">={added}" }
  - { state: not-yet, attribute: known, "jax-api[name].import": explicit }
  - { mentions: ["partially initialized module 'jax'"] }
  # Only the module went; the object `jax.config` is still there.
  - { name: jax.config, module: unknown }
  # Any program's own `Config` class can lack this one.
  - { option: config }
explanation:
  - when: { state: not-yet }
    text: "You have JAX {jax}, and the code that fails was written for a later release."
  - when: { state: not-yet }
    text: The code that fails was written for a later JAX than the one that Python imports.
  - when: { jax: ">={removed}" }
    text: >-
      You have JAX {jax}, and the code that fails was written for an older release. The last file in the traceback
      outside `jax/` shows which package that is.
  - >-
    The code that fails was written for an older JAX than the one installed. The last file in the traceback outside
    `jax/` shows which package that is.
workarounds:
  - when: { state: not-yet, python: "<{jax-release[added].python-min}" }
    text: "Move to Python {jax-release[added].python-min} or later first: on Python {python:2}, installers stop at an older JAX."
  - when: { state: not-yet, removed: unknown }
    text: Upgrade JAX.
    run: "{jax-upgrade}"
  - when: { state: not-yet }
    text: "Upgrade JAX, but not to {removed}, which removed it again."
    run: "{install-before}"
  - when: { state: not-yet }
    text: If JAX has to stay as it is, install an older release of the package that calls it, from about the same date.
  - unless: { state: not-yet }
    text: "Upgrade that package. If the code is yours, use `{jax-api[name].use}` instead."
  - unless: [{ state: not-yet }, { "jax-api[name].use": known }]
    text: Upgrade that package, or update the call if the code is yours.
  - when: { state: gone }
    text: Or stay on a JAX from before the removal.
    run: "{install-before}"
  - when: { state: gone, python: ">{jax-release[removed].python-max}" }
    text: "To stay on a JAX from before the removal, you would need an older Python than {python:2}."
sources:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  match:
    - body: "AttributeError: module 'jax.random' has no attribute 'KeyArray'. Did you mean: 'key'?"
      says: [0.4.24, jax.Array, '"jax[cpu]<0.4.24"', '"scipy<1.13"']
    - body: "AttributeError: jax.tree_map was removed in JAX v0.6.0: use jax.tree.map (jax v0.4.25 or newer)"
      says: [jax.tree_util.tree_map, '"jax<0.6.0" "jaxlib<0.6.0"']
    - body: |
        ImportError: cannot import name 'pjit_p' from 'jax.experimental.pjit'
        jax                0.7.0
        jax-cuda12-plugin  0.7.0
      says: ['"jax[cuda12]<0.7.0"']
    - body: |
        Python 3.13.1
        ModuleNotFoundError: No module named 'jax.linear_util'
      says: [jax.extend.linear_util, older Python]
      never: [pip install]
    - body: "ImportError: cannot import name 'config' from 'jax.config'"
      says: [from jax import config]
    - body: "AttributeError: jax.lax.later_thing was removed in JAX v0.14.0."
      says: [0.14.0]
    - body: "AttributeError: wraps was deprecated in JAX v0.6.0 and removed in JAX v0.7.0"
      says: ['"jax<0.7.0"']
    - "ModuleNotFoundError: No module named 'jaxlib.xla_extension'"
    - "AttributeError: module 'jax' has no attribute '_src'"
    - "AttributeError: 'Config' object has no attribute 'define_bool_state'"
    - "AttributeError: 'jaxlib.xla_extension.ArrayImpl' object has no attribute 'split'"
    - "NotImplementedError: jax.experimental.host_callback has been deprecated since March 2024 and is now no longer supported."
    - "With jax 0.10.0 I get TypeError: clip() got an unexpected keyword argument 'a_min'"
    - body: "AttributeError: module 'jax' has no attribute 'Device'"
      says: [0.4.3, pip install --upgrade jax jaxlib]
    - body: |
        Python 3.8.10
        AttributeError: module 'jax' has no attribute 'tree'
      says: [0.4.25, Python 3.9]
    - "ModuleNotFoundError: No module named 'jax.extend'"
    - "On jax 0.4.23: TypeError: clip() got an unexpected keyword argument 'max'"
    - "AttributeError: Unrecognized config option: jax_default_prng_impl"
    - { title: The demo fails since jax.linear_util has been removed, body: A fresh install no longer imports. }
  near-miss:
    - "AttributeError: module 'jax.numpy' has no attribute 'arrange'"
    - "AttributeError: partially initialized module 'jax' has no attribute 'util' (most likely due to a circular import)"
    - "AttributeError: 'Config' object has no attribute 'batch_size'"
    - "AttributeError: 'Config' object has no attribute 'config'"
    - "TypeError: solve() got an unexpected keyword argument 'sym_pos'"
    - "DeprecationWarning: jax.tree_map is deprecated: use jax.tree.map"
    - "AttributeError: module 'jax' has no attribute 'extend'"
    - "AttributeError: module 'jax' has no attribute 'tre'"
    - |
      jax:    0.6.2
      AttributeError: module 'jax' has no attribute 'tree'
    - "AttributeError: module 'jax' has no attribute 'config'"
