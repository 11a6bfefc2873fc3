- id: after-own-cut
  concepts: [own-summary]
  front: Your own code summarises the older turns. What about the thinking in the turns that you keep?
  back: It is invalid. Remove it or send `"drop_block"`, and cut rarely, in large steps.

- id: block-position
  concepts: [compaction]
  front: Where does the block from on-demand compaction go in the next request?
  back: First in `messages`, unchanged, in place of the messages that it summarises.

- id: server-clears
  concepts: [context-editing]
  front: To have the API clear old tool results, send an edit in the request's ____ field.
  back: "`context_management`, with an edit of the type `clear_tool_uses_20250919` and its beta header. You go on sending the full history."
  accept: [context_management]

- id: when-to-shorten
  concepts: [context-editing]
  front: On a model with preserved thinking, when is it safe to shorten a result yourself?
  back: Before you first send it. Afterwards, shortening it invalidates the thinking that followed.
