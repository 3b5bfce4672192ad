# The PyPI name of a module that tracebacks often show. Only these are put in a command: a module's name is often not
# its package's, and a stranger may own the name that it seems to have.
tables:
  python-module:
    rows:
      accelerate: { package: accelerate }
      bitsandbytes: { package: bitsandbytes }
      blackjax: { package: blackjax }
      brax: { package: brax }
      chex: { package: chex }
      datasets: { package: datasets }
      diffrax: { package: diffrax }
      diffusers: { package: diffusers }
      distrax: { package: distrax }
      e3nn: { package: e3nn }
      equinox: { package: equinox }
      flax: { package: flax }
      gensim: { package: gensim }
      gradio: { package: gradio }
      h5py: { package: h5py }
      haiku: { package: dm-haiku }
      jaxopt: { package: jaxopt }
      keras_cv: { package: keras-cv }
      kornia: { package: kornia }
      librosa: { package: librosa }
      lightning: { package: lightning }
      matplotlib: { package: matplotlib }
      monai: { package: monai }
      netket: { package: netket }
      networkx: { package: networkx }
      numba: { package: numba }
      numexpr: { package: numexpr }
      numpyro: { package: numpyro }
      onnx: { package: onnx }
      optax: { package: optax }
      orbax: { package: orbax-checkpoint }
      pandas: { package: pandas }
      peft: { package: peft }
      pyarrow: { package: pyarrow }
      pytorch_lightning: { package: pytorch-lightning }
      scipy: { package: scipy }
      sentence_transformers: { package: sentence-transformers }
      sentencepiece: { package: sentencepiece }
      skimage: { package: scikit-image }
      sklearn: { package: scikit-learn }
      spacy: { package: spacy }
      speechbrain: { package: speechbrain }
      statsmodels: { package: statsmodels }
      tensorboardX: { package: tensorboardX }
      tensorflow_datasets: { package: tensorflow-datasets }
      tensorflow_hub: { package: tensorflow-hub }
      tensorflow_probability: { package: tensorflow-probability }
      timm: { package: timm }
      torchmetrics: { package: torchmetrics }
      transformers: { package: transformers }
      ultralytics: { package: ultralytics }
      wandb: { package: wandb }
