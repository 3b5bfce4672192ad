# Names that programs often import from Hugging Face's libraries and from Lightning, with the series that added or removed each.
# `use` is where a removed name went. `older-caller` is the release of a common package from before it used a new name.
#
# The source at each series' first tag, in https://github.com/huggingface/accelerate, /diffusers, /huggingface_hub and
# /peft. For Transformers, a release of each series from 4.35 to 5.0, as conda-forge packages it.
# For Lightning, the files at each series' first tag in https://github.com/Lightning-AI/pytorch-lightning.
tables:
  hugging-face-api:
    rows:
      accelerate.PartialState: { added: "0.17" }
      accelerate.utils.is_mlu_available: { added: "0.29" }
      accelerate.utils.is_npu_available: { added: "0.21" }
      accelerate.utils.is_tpu_available: { removed: "0.28" }
      accelerate.utils.is_xpu_available: { added: "0.20" }
      accelerate.utils.memory.clear_device_cache: { added: "0.32" }
      diffusers.AutoencoderKLWan: { added: "0.33" }
      diffusers.AutoPipelineForText2Image: { added: "0.19" }
      diffusers.CogVideoXPipeline: { added: "0.30" }
      diffusers.FlowMatchEulerDiscreteScheduler: { added: "0.29" }
      diffusers.Flux2Pipeline: { added: "0.36" }
      diffusers.FluxFillPipeline: { added: "0.32" }
      diffusers.FluxKontextPipeline: { added: "0.35" }
      diffusers.FluxPipeline: { added: "0.30" }
      diffusers.hooks: { added: "0.33" }
      diffusers.HunyuanVideoPipeline: { added: "0.32" }
      diffusers.LCMScheduler: { added: "0.22" }
      diffusers.modeling_utils: { removed: "0.12", use: diffusers.models.modeling_utils }
      diffusers.models.attention.AdaGroupNorm: { removed: "0.22", use: diffusers.models.normalization.AdaGroupNorm }
      diffusers.models.attention.CrossAttention: { removed: "0.15" }
      diffusers.models.autoencoders: { added: "0.25" }
      diffusers.models.controlnet: { removed: "0.37", use: diffusers.models.controlnets.controlnet }
      diffusers.models.cross_attention: { removed: "0.20" }
      diffusers.models.dual_transformer_2d: { removed: "0.29", use: diffusers.models.transformers.dual_transformer_2d }
      diffusers.models.embeddings.CaptionProjection: { removed: "0.25" }
      diffusers.models.embeddings.PositionNet: { removed: "0.26" }
      diffusers.models.transformer_2d: { removed: "0.29", use: diffusers.models.transformers.transformer_2d }
      diffusers.models.unet_2d_blocks: { removed: "0.29", use: diffusers.models.unets.unet_2d_blocks }
      diffusers.models.unet_2d_condition: { removed: "0.29", use: diffusers.models.unets.unet_2d_condition }
      diffusers.models.unets: { added: "0.26" }
      diffusers.models.vae: { removed: "0.25", use: diffusers.models.autoencoders.vae }
      diffusers.pipeline_utils: { removed: "0.22", use: diffusers.pipelines.pipeline_utils }
      diffusers.QwenImageEditPipeline: { added: "0.35" }
      diffusers.QwenImageEditPlusPipeline: { added: "0.36" }
      diffusers.QwenImagePipeline: { added: "0.35" }
      diffusers.StableDiffusion3Pipeline: { added: "0.29" }
      diffusers.StableVideoDiffusionPipeline: { added: "0.24" }
      diffusers.utils.DIFFUSERS_CACHE: { removed: "0.25" }
      diffusers.utils.maybe_allow_in_graph: { removed: "0.21" }
      diffusers.utils.randn_tensor: { removed: "0.21", use: diffusers.utils.torch_utils.randn_tensor }
      diffusers.utils.USE_PEFT_BACKEND: { added: "0.22" }
      diffusers.WanPipeline: { added: "0.33" }
      diffusers.ZImagePipeline: { added: "0.36" }
      huggingface_hub.cached_download: { removed: "0.26" }
      huggingface_hub.commands: { removed: "1.0" }
      huggingface_hub.configure_http_backend: { removed: "1.0" }
      huggingface_hub.constants.hf_cache_home: { removed: "1.0" }
      huggingface_hub.constants.HF_HUB_CACHE: { added: "0.19" }
      huggingface_hub.DatasetFilter: { removed: "0.24" }
      huggingface_hub.DDUFEntry: { added: "0.27" }
      huggingface_hub.errors: { added: "0.22" }
      huggingface_hub.errors.EntryNotFoundError: { added: "0.25" }
      huggingface_hub.errors.HFValidationError: { added: "0.23" }
      huggingface_hub.errors.LocalEntryNotFoundError: { added: "0.25" }
      huggingface_hub.get_token: { added: "0.20" }
      huggingface_hub.hf_api.HfFolder: { removed: "1.0" }
      huggingface_hub.HfFolder: { removed: "1.0" }
      huggingface_hub.InferenceApi: { removed: "1.0" }
      huggingface_hub.list_files_info: { removed: "0.23" }
      huggingface_hub.ModelFilter: { removed: "0.24" }
      huggingface_hub.Repository: { removed: "1.0" }
      huggingface_hub.save_torch_state_dict: { added: "0.24" }
      huggingface_hub.split_torch_state_dict_into_shards: { added: "0.21" }
      huggingface_hub.utils._errors: { removed: "0.25" }
      huggingface_hub.utils.HfFolder: { removed: "1.0" }
      huggingface_hub.utils.OfflineModeIsEnabled: { added: "0.20" }
      peft.prepare_model_for_int8_training: { removed: "0.10", use: peft.prepare_model_for_kbit_training }
      peft.prepare_model_for_kbit_training: { added: "0.4" }
      pytorch_lightning.callbacks.base: { removed: "1.9" }
      pytorch_lightning.core.decorators: { removed: "1.7" }
      pytorch_lightning.core.lightning: { removed: "1.9" }
      pytorch_lightning.core.memory: { removed: "1.7" }
      pytorch_lightning.loggers.base: { removed: "1.9" }
      pytorch_lightning.metrics: { removed: "1.5" }
      pytorch_lightning.plugins.training_type: { removed: "1.8" }
      pytorch_lightning.profiler: { removed: "2.0" }
      pytorch_lightning.utilities.apply_func: { removed: "2.0" }
      pytorch_lightning.utilities.cli: { removed: "1.9" }
      pytorch_lightning.utilities.cloud_io: { removed: "2.0" }
      pytorch_lightning.utilities.distributed: { removed: "2.0" }
      transformers.AdamW: { removed: "4.50", use: torch.optim.AdamW }
      transformers.AutoModelForImageTextToText: { added: "4.46" }
      transformers.BeamSearchScorer: { removed: "4.57" }
      transformers.Cache: { added: "4.36" }
      transformers.cache_utils: { added: "4.36" }
      transformers.cache_utils.HybridCache: { removed: "5.0" }
      transformers.cache_utils.QuantizedCacheConfig: { removed: "4.56" }
      transformers.Conversation: { removed: "4.42" }
      transformers.deepspeed: { removed: "4.46" }
      transformers.DynamicCache: { added: "4.36" }
      transformers.EncoderDecoderCache: { added: "4.43", older-caller: "peft<0.14" }
      transformers.generation.LogitsWarper: { removed: "4.49" }
      transformers.generation_utils: { removed: "4.40" }
      transformers.HybridCache: { added: "4.44", removed: "5.0" }
      transformers.is_torch_tpu_available: { removed: "4.51" }
      transformers.LogitsWarper: { removed: "4.49" }
      transformers.masking_utils: { added: "4.53" }
      transformers.modeling_flash_attention_utils: { added: "4.43" }
      transformers.modeling_layers: { added: "4.52" }
      transformers.modeling_rope_utils: { added: "4.43" }
      transformers.modeling_utils.ALL_ATTENTION_FUNCTIONS: { added: "4.48" }
      transformers.modeling_utils.apply_chunking_to_forward: { removed: "4.56" }
      transformers.modeling_utils.Conv1D: { removed: "4.56" }
      transformers.modeling_utils.SequenceSummary: { removed: "4.53" }
      transformers.modeling_utils.shard_checkpoint: { removed: "4.47" }
      transformers.models.gemma3: { added: "4.50" }
      transformers.models.llama.modeling_llama.LlamaFlashAttention2: { removed: "4.48" }
      transformers.models.llama.modeling_llama.LlamaSdpaAttention: { removed: "4.48" }
      transformers.models.mllama: { added: "4.45" }
      transformers.models.qwen2_5_vl: { added: "4.49" }
      transformers.models.qwen2_vl: { added: "4.45" }
      transformers.models.qwen3: { added: "4.51" }
      transformers.models.qwen3_vl: { added: "4.57" }
      transformers.onnx: { removed: "5.0" }
      transformers.pytorch_utils.find_pruneable_heads_and_indices: { removed: "5.0" }
      transformers.StaticCache: { added: "4.38" }
      transformers.TFPreTrainedModel: { removed: "5.0" }
      transformers.top_k_top_p_filtering: { removed: "4.39" }
      transformers.TRANSFORMERS_CACHE: { removed: "5.0" }
      transformers.utils.FLAX_WEIGHTS_NAME: { removed: "5.0" }
      transformers.utils.import_utils.is_torch_fx_available: { removed: "5.0" }
      transformers.utils.is_tf_available: { removed: "5.0" }
      transformers.utils.is_torch_fx_available: { removed: "5.0" }
      transformers.utils.LossKwargs: { removed: "4.54" }
      transformers.utils.TransformersKwargs: { added: "4.54" }
