- id: running-version
  concepts: [releases]
  front: A release changes your system prompt. Which version does a running conversation get?
  back: The one from its last successful request. Append any change that matters for safety.

- id: fork-instruction
  concepts: [forks-and-thinking]
  front: Where does a fork's own instruction go, if the shared thinking is to stay valid?
  back: After the shared history, in the user message that opens the branch or a system message behind it.

- id: gateway-passes
  concepts: [gateways]
  front: Which two things must a gateway pass on together for callers to use `"drop_block"`?
  back: "`thinking.block_binding` and its `anthropic-beta` value. The field without the header is a 400."
  claims:
    - status: 400
      rule: binding-needs-header
      messages: [user: [text]]
      request: {thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}}
