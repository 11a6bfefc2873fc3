- id: forgetful-bot
  concepts: [append-history]
  diagnostic: true
  situation: An insurance assistant makes a plain Messages API request for each thing the customer types, with just that text in `messages`. By the third question it has forgotten the policy number given in the first.
  ask: What gives it the earlier turns?
  options:
    - id: a
      text: Sending the first response's `id` as a `session_id`.
      why: The request has no such field. Session ids belong to Claude Code and the Agent SDK.
    - id: b
      text: Turning on prompt caching for the first request.
      why: A cache makes resent content cheaper. It never supplies content that you leave out.
    - id: c
      correct: true
      text: Sending them again in `messages` with each request.
      why: The array is the conversation. Claude knows what this request holds and nothing more.
    - id: d
      text: Sending the same `metadata.user_id` with each request.
      why: That field helps to detect abuse. It links no requests together.
  claims:
    - status: 400
      rule: extra-field
      messages: [user: [text]]
      request: {session_id: msg_1}

- id: audit-pivot
  concepts: [append-history, fresh-start]
  move: append
  situation: For half an hour Claude Code has been tracing slow queries, and has gathered exact timings. No file has changed, and the window is a fifth full. The lead abandons the tuning and wants a capacity report that quotes those timings.
  ask: Which move fits?
  options:
    - id: a
      text: Use `/rewind` to reach the first prompt, then ask for the report.
      why: Rewinding drops the later turns from the context, and the timings are in them.
    - id: b
      correct: true
      text: Stay at the end of this conversation, and simply ask for the capacity report.
      why: The findings are current, they fit, and the report needs them exactly. A new goal calls for nothing more than a new message.
    - id: c
      text: Open a new session with a summary, then ask for the report.
      why: That is the cure for stale context. Nothing here is stale, and the detail would be lost.
    - id: d
      text: Run `/compact` so that the tuning fades, then ask for the report.
      why: There is plenty of room, and a summary puts the exact timings at risk.

- id: failover
  concepts: [append-history]
  situation: A Messages API agent's server dies between a tool finishing and the result being sent. A standby takes over. It has the same code and configuration, but none of the first server's memory.
  ask: What must have been saved for it to carry on with nothing lost, without running the tool again?
  options:
    - id: a
      text: The key of the conversation's prompt cache entry.
      why: Caching works from the content that you send. There is no key to keep, and a miss costs only time and money.
    - id: b
      text: The session token issued with the first response.
      why: The Messages API issues none. Any server with the array can continue.
    - id: c
      text: The `request-id` header of the last response.
      why: That is for support queries. It restores nothing.
    - id: d
      correct: true
      text: The output that the tool produced.
      why: The API never saw it. Unless your side saved it, there is nothing to put in the result.
    - id: e
      correct: true
      text: Every earlier message, including the turn that made the call.
      why: The standby has to send the whole conversation, and the call's id is in that last turn.

- id: rewritten-brief
  concepts: [append-history]
  situation: When a user changes goal, a market-research agent overwrites the first user message with the new goal and resends the rest of the history. It uses no thinking, and the requests succeed. Claude now apologises for "irrelevant" earlier searches, and cache hits vanish.
  ask: What should the app do on a change of goal?
  options:
    - id: a
      correct: true
      text: Leave the first message alone and state the goal in the latest one.
      why: "The history then tells the truth: the searches served the old goal, and the new one starts here. The cached prefix survives too."
    - id: b
      text: Overwrite the first message and repeat the goal in the latest one.
      why: The earlier searches still answer a question that is no longer there, and the prefix still changes.
    - id: c
      text: Overwrite the first message and repeat the goal in top-level `system`.
      why: That changes the start of the prompt in two places, and still misstates what the earlier searches were for.
    - id: d
      text: Leave the first message alone and state the goal in top-level `system`.
      why: "`system` comes before every message, so the cache is still lost and the goal seems to have applied all along."

- id: rising-input
  concepts: [append-history, trimming-output]
  situation: A finance team queries an agent's usage. Its tenth Messages API request added a 50-token message to the conversation, yet was counted as 48,000 input tokens. Caching is off. The second round had returned a very long report.
  ask: What explains the count?
  options:
    - id: a
      text: The report's tool runs again whenever its call is in the history.
      why: Old calls are only text to the API. Nothing runs again.
    - id: b
      text: The usage figure is a running total for the conversation so far.
      why: Usage describes one request. The API keeps no total for a conversation.
    - id: c
      text: Tool output is counted once, in the request that ends the loop.
      why: Output counts as input in every request that holds it, beginning with the first.
    - id: d
      correct: true
      text: Each request carries all the earlier turns, the report among them.
      why: History is input every time it is sent. That is why a long result is best trimmed before it goes in.
