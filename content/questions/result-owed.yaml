- id: log-dump
  concepts: [result-owed, results-first]
  diagnostic: true
  move: append
  situation: Your agent, built on the Messages API, is chasing a checkout bug. It asked for the payment service's log, and your code has fetched it but not yet replied. The product manager now says to drop the fix and report the patterns of failure instead. The findings so far must survive.
  ask: What do you add to `messages` after the assistant's turn?
  options:
    - id: a
      correct: true
      text: "One user message: a `tool_result` with the log, then a text block with the new goal."
      why: The open call is answered first, and the new goal rides in the same message. Everything before it stays as it was.
    - id: b
      text: A `tool` message with the log, then a user message with the new goal as text.
      why: The Messages API has no `tool` role, so this is a 400. Results are blocks in a user message.
    - id: c
      text: One user message with the new goal as text, keeping the log back until Claude asks again.
      why: A change of goal does not cancel a call. The `tool_use` has no result after it, so this is a 400.
    - id: d
      text: "One user message: a text block with the new goal, then a `tool_result` with the log."
      why: The message has to open with the result. With text in front, the API treats the call as unanswered and returns a 400.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a, text]]
    - status: 400
      rule: text-before-tool-result
      messages: [user: [text], assistant: [call a], user: [text, result a]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]
    - status: 400
      rule: role-tool
      messages: [user: [text], assistant: [call a], tool: [text], user: [text]]

- id: overnight-chat
  concepts: [result-owed]
  situation: A help-desk app saves every message. A worker died just after saving an assistant turn that calls `reset_password`, and nobody knows whether the reset ran. Next morning the customer types "Any news?", and each request for that chat gets a 400.
  ask: Which repair gets the chat moving and keeps it truthful?
  options:
    - id: a
      text: Send the customer's message with `tool_choice` set to `none`, so the call lapses.
      why: "`tool_choice` governs the next response. It does not excuse a call that is already in the history."
    - id: b
      text: Add an assistant message after the saved one, saying the call was interrupted.
      why: Prose does not answer a call. The next user turn still has no `tool_result`, so the 400 stays.
    - id: c
      text: End the saved assistant turn with a result for that call, saying its outcome is unknown.
      why: A `tool_result` may only appear in a user message. Inside the assistant's turn it is another 400.
    - id: d
      correct: true
      text: Open the customer's message with a result for that call, saying its outcome is unknown.
      why: The call is owed a result however long ago it was made. Saying what is known lets Claude check before it resets anything twice.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [error a, text]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]
    - status: 400
      rule: tool-result-in-assistant
      messages: [user: [text], assistant: [call a, result a], user: [text]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], assistant: [text], user: [text]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]
      request: {tool_choice: {type: none}}

- id: pruned-results
  concepts: [result-owed, trimming-output]
  situation: To save tokens, a nightly job removes every `tool_result` block more than ten turns old from stored conversations, leaving a text block that says "output removed". It touches nothing else. The conversations hold no thinking blocks.
  ask: What happens when one of the pruned conversations is continued?
  options:
    - id: a
      text: It gets a 200, because pairing is checked on the latest assistant turn.
      why: Every `tool_use` in the array needs its result, however old it is.
    - id: b
      text: It gets a 200, because those calls were answered in earlier requests.
      why: The API judges the request in front of it. An answer that was sent once and then removed counts for nothing.
    - id: c
      text: It gets a 400, because the history differs from the copy on the server.
      why: The status is right, but an ordinary request is compared with no stored copy. The fault is the unanswered calls.
    - id: d
      correct: true
      text: It gets a 400, because the old calls no longer have results after them.
      why: Pairing is checked through the whole array on every request. Shortening a result's content would have been safe; removing its block is not.
  claims:
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text Output removed.], assistant: [call b], user: [result b], assistant: [text], user: [text]]
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a Output removed.], assistant: [call b], user: [result b], assistant: [text], user: [text]]

- id: silent-command
  concepts: [result-owed]
  situation: A build agent calls `make_directory`. The command succeeds and prints nothing. The wrapper skips results that have no output, and sends "Carry on" as the next user message instead.
  ask: What should the wrapper send?
  options:
    - id: a
      correct: true
      text: A `tool_result` for the call, with no error flag and little or no content.
      why: Every call needs a result, and a successful one may be empty. A word such as "Created" is clearer still.
    - id: b
      text: 'A `tool_result` for the call, with `is_error: true` and the words "No output".'
      why: Silence is how this command succeeds. The flag would tell Claude that the directory was not made.
    - id: c
      text: The history as it stands, ending on the call, so that Claude moves to its next step.
      why: The call would still have no result. Claude cannot go on until a user turn supplies one.
    - id: d
      text: A text block that quotes the call's id and says that it finished cleanly.
      why: Only a `tool_result` block answers a call. An id inside text does not count, so this is a 400.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a}]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text toolu_a finished cleanly.]]

- id: slow-export
  concepts: [result-owed]
  situation: A reporting agent's `export_orders` call is taking a while. The analyst asks an unrelated question, so the app sends that at once, planning to deliver the export's result a turn later. The request gets a 400, and the app retries with backoff.
  ask: Which statements are true?
  options:
    - id: a
      text: The call will time out on the API's side, which frees the turn.
      why: The API keeps no timer for your tools. It sees only the array that you send.
    - id: b
      correct: true
      text: The result is due in the user turn straight after the call.
      why: A call cannot be left unanswered for a turn. The question can follow the result in that same message.
    - id: c
      text: The conversation is spoilt, and needs starting again.
      why: Nothing was stored. Correct the last message and the same history works.
    - id: d
      correct: true
      text: The same body will fail on every retry.
      why: The fault is in the request, not in the service. Waiting changes nothing.
    - id: e
      text: Claude read the question, although it gave no reply.
      why: A request that fails validation never reaches the model.
  claims:
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text], assistant: [text], user: [result a]]
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a, text]]
