- id: which-id
  concepts: [matching-id]
  situation: "A library's catalogue agent gets a response whose `id` is `msg_41`, with the header `request-id: req_88`. Its one block is a `tool_use` with the `id` `toolu_5` and the `name` `find_book`."
  ask: How does the result say which call it answers?
  options:
    - id: a
      text: '`"tool_use_id": "msg_41"`'
      why: That names the whole response, which might hold several calls. It matches no call, so it is a 400.
    - id: b
      text: '`"id": "toolu_5"`'
      why: The value is right, but `id` is the call's field. A result without `tool_use_id` is a 400.
    - id: c
      correct: true
      text: '`"tool_use_id": "toolu_5"`'
      why: The result's `tool_use_id` repeats the `id` of the `tool_use` block.
    - id: d
      text: '`"id": "msg_41"`'
      why: "`id` is not a field of a result, and this value names the response. Without `tool_use_id` it is a 400."
  claims:
    - status: 200
      messages: [user: [text], assistant: [call 5], user: [result 5]]
    - status: 400
      rule: field-required
      messages: [user: [text], assistant: [call 5], user: [{type: tool_result, id: toolu_5, content: Found}]]
    - status: 400
      rule: field-required
      messages: [user: [text], assistant: [call 5], user: [{type: tool_result, id: msg_41, content: Found}]]
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [text], assistant: [call 5], user: [{type: tool_result, tool_use_id: msg_41, content: Found}]]

- id: second-request
  concepts: [matching-id, agent-loop]
  situation: Claude asked a clinic's booking agent to run `list_slots`, with the id `toolu_9`. Moments later the agent sends this as the whole `messages` array, and gets a 400 about an unexpected `tool_use_id`.
  code: |-
    [
      { "role": "user", "content": "Any slots on Friday?" },
      { "role": "user", "content": [
        { "type": "tool_result", "tool_use_id": "toolu_9",
          "content": "09:30, 14:00" }
      ] }
    ]
  ask: What is wrong?
  options:
    - id: a
      text: The result does not name the tool that produced it.
      why: A result has no name field. The id is its only link to the call.
    - id: b
      text: The opening question was sent for a second time.
      why: "It should be sent again: every request carries the whole conversation."
    - id: c
      correct: true
      text: Claude's turn with the call was left out of the array.
      why: A result is matched against the assistant turn before it in the same request. Append the response's `content` first.
    - id: d
      text: The request does not cite the response that issued the id.
      why: An ordinary request cites no earlier response. The call itself has to be in `messages`.
  claims:
    - status: 400
      rule: tool-result-unexpected-id
      messages: [shown]
      says: unexpected `tool_use_id`
    - status: 200
      messages: [user: [text], assistant: [call 9], user: [result 9]]

- id: cached-block
  concepts: [matching-id]
  situation: A currency agent caches whole `tool_result` blocks by tool name and input. Later in a conversation Claude asks for the same rate again, and the app replies with the cached block, unchanged. It gets a 400.
  ask: What should the cache do?
  options:
    - id: a
      text: Reuse nothing, since a result's content may not repeat.
      why: Identical content is fine. The API objects to the old id.
    - id: b
      text: Reuse nothing, and point Claude to the earlier result in text.
      why: The new call needs a `tool_result` of its own, so text alone is another 400.
    - id: c
      text: Reuse the whole block, and mark it with `cache_control`.
      why: "`cache_control` is for prompt caching. The block would still name a call from an earlier turn."
    - id: d
      correct: true
      text: Keep just the content, and wrap it in a block with the new call's own id.
      why: Each call has its own id, even with the same input. The content may come from anywhere.
  claims:
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [text], assistant: [call a], user: [result a 1.17], assistant: [call b], user: [result a 1.17]]
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a 1.17], assistant: [call b], user: [result b 1.17]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [result a], assistant: [call b], user: [text]]

- id: crossed-wires
  concepts: [matching-id, parallel-results]
  situation: In one turn Claude calls `get_balance` for a savings account and for a current account. A bug in the bank's wrapper puts each balance under the other call's id. Both results are in one user message, and each holds just a number.
  ask: What happens?
  options:
    - id: a
      text: A 400, because the ids come in a different order from the calls.
      why: Results may come in any order, so long as they all lead the message.
    - id: b
      correct: true
      text: A 200, and Claude takes each balance for the other account's.
      why: Both ids are answered, so the request is valid. The id is all that ties a number to an account.
    - id: c
      text: A 400, because each result's content fails to fit its call's input.
      why: The API cannot know what a tool should have returned. It checks ids, not content.
    - id: d
      text: A 200, and Claude pairs the balances with the calls by position.
      why: Position carries no meaning. Results are paired by `tool_use_id`.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a, call b], user: [result b 120, result a 950]]

- id: sliding-window
  concepts: [matching-id, append-history]
  situation: A support agent sends only its latest 20 messages. Most requests work, but now and then one gets a 400 about an unexpected `tool_use_id` at `messages.0.content.0`.
  ask: What do the failing requests have in common?
  options:
    - id: a
      text: The window holds two calls to the same tool.
      why: A tool can be called any number of times. Each call has its own id.
    - id: b
      correct: true
      text: The cut separated a tool's output from the turn that asked for it.
      why: The array then opens with a result whose call is gone. Cut where a user message holds no results.
    - id: c
      text: The cut fell between a question and the call that it prompted.
      why: The call and its result would both survive that cut, so no id would be unexpected.
    - id: d
      text: The oldest call in the window has outlived its id.
      why: Ids do not expire. They only have to match within the request.
  claims:
    - status: 400
      rule: tool-result-unexpected-id
      messages: [user: [result a], assistant: [text], user: [text]]
      says: messages.0.content.0
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a], assistant: [call b], user: [result b]]
