- id: after-a-secret
  concepts: [removing-secrets]
  front: You have removed a secret from every message. What else must go?
  back: Every `thinking` and `redacted_thinking` block after its first appearance. `"drop_block"` would leave them in your store.

- id: injected-steps
  concepts: [injected-results]
  front: An earlier tool result held injected instructions. What are the three steps?
  back: Replace its content but keep the block, delete the thinking after it, and check the calls made since.
