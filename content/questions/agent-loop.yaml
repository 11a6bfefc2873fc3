- id: parcel-loop
  concepts: [agent-loop]
  situation: A parcel-tracking agent often tells customers "Let me check with the carrier" and then falls silent. The logs show that each of those responses also asked for `track_parcel`, which never ran.
  ask: Which test should the loop use to decide that it must run tools and call the API again?
  options:
    - id: a
      text: The response's `stop_sequence` is `null`.
      why: That field only names a custom stop sequence that was hit. It is `null` on finished answers too.
    - id: b
      text: The response's first block has a type other than `text`.
      why: A reply that opens with a sentence can still end in a call, and one that opens with thinking may hold no call at all.
    - id: c
      correct: true
      text: The response's `stop_reason` has the value `tool_use`.
      why: That value says Claude stopped in order to have tools run, whatever prose came with the calls.
    - id: d
      text: The response's first block has the type `tool_use`.
      why: Claude often writes a sentence before a call, as it did here, so the first block can be text.

- id: stock-lookup
  concepts: [agent-loop]
  situation: A warehouse team declares a custom `count_stock` tool and sends its first Messages API request. The response holds a `tool_use` block. The team's code has done nothing since.
  ask: What is the state of that call?
  options:
    - id: a
      correct: true
      text: Not started. Their own code has to do the count, and then make a new request that carries the output.
      why: For a custom tool, a `tool_use` block is only a request. Your code does the work and reports back in the next request.
    - id: b
      text: It is on hold. The team posts the output to the call's `id`, and the same response goes on.
      why: There is no endpoint for a single call. Output travels in a fresh request, as part of `messages`.
    - id: c
      text: It is queued. The team polls the response's `id` until the output is attached.
      why: A response is final once it is returned. No job stands behind it, and nothing is attached later.
    - id: d
      text: It has run. The team makes a new request to hear what Claude made of the output.
      why: The API knows a custom tool's name, description and schema. It has no code to run.

- id: already-answered
  concepts: [agent-loop, result-owed]
  situation: 'A research agent ran two searches, got both results and wrote up its findings. That last response ended with `stop_reason: "end_turn"`. The analyst now wants the findings recast as a risk register.'
  ask: What should the next user message hold?
  options:
    - id: a
      text: An empty `tool_result` with a fresh id, then the new request.
      why: Results are not a ritual for changing goal. One whose id matches no call is a 400.
    - id: b
      text: Both search results again, then the new request as text.
      why: The results are already in the history. Repeated here, they match no call in the previous turn and draw a 400.
    - id: c
      text: The latest search's result again, then the new request as text.
      why: A result must answer a call in the assistant turn just before it. That turn has none, so this is a 400.
    - id: d
      correct: true
      text: The new request as text, with no other block.
      why: Both calls were answered earlier and the last turn made none, so nothing is owed. Ordinary text is the whole message.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a, call b], user: [result a, result b], assistant: [text], user: [text]]
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [text], assistant: [call a, call b], user: [result a, result b], assistant: [text], user: [result b, text]]
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [text], assistant: [call a, call b], user: [result a, result b], assistant: [text], user: [result a, result b, text]]
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [text], assistant: [call a, call b], user: [result a, result b], assistant: [text], user: [result c, text]]

- id: one-round-only
  concepts: [agent-loop]
  situation: An expenses agent sends a request, runs any tool that Claude asks for, sends the result and shows the second response to the employee. Simple claims work. Claims that need a receipt and then an exchange rate show a blank answer.
  ask: What is the likely cause?
  options:
    - id: a
      text: Each user question is allowed one round of tools, and the second round was dropped.
      why: There is no such allowance. A single question can take many rounds.
    - id: b
      correct: true
      text: The second response asks for another tool, and the code treats it as final.
      why: Claude can ask for tools round after round. The code has to loop for as long as `stop_reason` is `tool_use`.
    - id: c
      text: Parallel tool use is off, so Claude has no way to reach a second tool.
      why: Parallel use only puts independent calls in one turn. A call that needs an earlier result comes in a later turn anyway.
    - id: d
      text: The first result lacked a follow-up text block that asks Claude to carry on.
      why: Results alone are a complete user message. Claude carries on from them unprompted.

- id: cut-off-write
  concepts: [agent-loop]
  situation: 'A documentation agent starts a `write_file` call for a long page. The response ends with `stop_reason: "max_tokens"`, and its last block is that `tool_use`, with the page text missing from `input`.'
  ask: What should the loop do?
  options:
    - id: a
      correct: true
      text: Discard the response and repeat the request with a higher `max_tokens`.
      why: The call was cut off while Claude was writing it, so it is not fit to run. With more room, Claude can write it whole.
    - id: b
      text: Run the call as it stands and return its result, so that Claude can write the rest.
      why: The input is incomplete. Running it could write an empty or broken file.
    - id: c
      text: Keep the response and add a user message that asks Claude to continue.
      why: That leaves a `tool_use` in the history with no result after it, which is a 400.
    - id: d
      text: Keep the response, shorten the older history and send it with the same `max_tokens`.
      why: "`max_tokens` limits the output of one response. A shorter history does not raise it."
  claims:
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]
