# How programs and people say that a GPU isn't used, or that there is none.
signals:
  gpu-not-used:
    - signal: gpu-not-used-in-words
    - "No GPU/TPU found"
    - "falling back to CPU"
    - "[CpuDevice(id=0)]"
    - "Num GPUs Available: 0"
    - "using GPU: False"
    - "is_available(){:|:} {:returns|returned|return|is|gives|prints|shows|outputs|=|==|->|=>|} False"
    - "Unknown backend: gpu"
    - "Skipping registering GPU devices"

  gpu-not-used-in-words:
    # "doesn't use the GPU", but not "doesn't use GPU memory well".
    - near: "{:not|longer|cant|doesnt|dont|isnt|wont|didnt|couldnt|unable to|fail|never}{:number}{:detect|find|see|recogn|use|using|utili|access|identify|pick|list|show|locat|invok}{:number}{:gpu|graphic}"
      regex: '\b(?:not|no longer|cannot|cant|doesnt|dont|isnt|wont|didnt|couldnt|unable to|fails? to|failed to|never)(?: \w+){0,2}? (?:detect|find|see|recogn|use\b|using|uses|utili[sz]|access|identify|pick|list|show|locat|invok)\w*(?: up)?(?: (?:the|my|any|a|an|our|nvidia|cuda|available|local|dedicated|discrete|amd|radeon|geforce|tesla|quadro|ti|(?:[gr]tx|rx)\w*|[a-z]?\d{2,4}\w*))* (?:gpus?|graphics? card)\b(?: ?[,.;:!?()-]|$| (?:on|in|inside|with|when|after|even|but|and|at|although|though|despite|while|for|from|since|under|device|card|driver|anymore|any more|no matter|because|during|using)s?\b)'
    - "{:GPU|GPUs|graphics card} {:device|devices|} {:is|are|was|were|support is|} {:still|} {:not|isnt|arent|wasnt|cannot be|cant be|never|no longer} {:being|getting|} {:detected|detectable|found|seen|recognised|recognized|identified|used|utilised|utilized|available|visible|listed|showing|picked up}"
    - "{:can not|cannot|cant|not|doesnt|wont} {:run on my|running on my|interface with|interfacing with} GPU"
    - "{:cannot|cant|unable to|couldnt} get {:the|my|} GPU {:acceleration|support|} {:to work|working}"
    - "no {:available|usable|visible|CUDA|NVIDIA|} GPU{:s|} {:device|devices|} {:is|are|was|were|} {:detected|found|available|visible|listed|recognised|recognized}"
    - "{:sees|finds|detects|lists|shows} no GPU{:s|}"
    - near: "GPU{:number}{:not work|doesnt work|dont work|unavailable|undetected|unused}"
      regex: '\bgpus? (?:(?:is|are|still) )*(?:not working|doesnt work|dont work|does not work|do not work|unavailable|undetected|unused)(?: ?[,.;:!?)]|$| (?:with|on|in|after|even|despite|although|for me)\b)'
    - "CUDA {:device|devices|} {:is|are|was|} {:still|} {:not|isnt|no longer} {:being|} {:detected|found|available|recognised|recognized|used}"
    - "CUDA {:is|} unavailable"
    - near: "{:detect|find|see|recogni}{:ing|ze|se|zing|sing|} CUDA"
      regex: '\b(?:not|cannot|cant|doesnt|unable to|fails? to) (?:detect|find|see|recogni[sz]e?)(?:ing)? cuda(?: ?[,.;:!?)]|$| (?:on|in|with|after|even|but|although|device|driver|installed)s?\b)'
    - "only {:uses|sees|detects|finds|shows|runs on|lists} {:the|my|a|} CPU"
    - "{:is|its|are|still|can} only {:use|using|see|running on|get} {:the|my|a|} CPU"
    - "{:uses|using|runs on|running on|working on|trains on} {:the|my|} CPU{:,|} {:instead of|rather than|and not|not} {:on|} {:the|my|} GPU"
    - "{:defaults|defaulting|reverts} to {:the|} CPU"
    - "only CPU {:training|inference|is used}"
    - "{:fall|falls|fell} back to {:the|} CPU"
    - "{:无法|不能|没有|未能|未}{:使用|识别|检测到|调用|找到}{:GPU|显卡|CUDA}"
    - "{:检测|识别|找}不到{:GPU|显卡|CUDA}"

  # This machine has none, by the reporter's own account.
  has-no-gpu:
    - "I {:don't|do not} have {:a|an|any} {:NVIDIA |}{:GPU|GPUs}"
    - "{:I have|laptop has|computer has|PC has} no {:NVIDIA |}{:GPU|GPUs}"
    - "{:installed for|PC with|laptop with} CPU only"
