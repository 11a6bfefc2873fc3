- id: results-only
  concepts: [server-tools]
  front: When must the message with your results hold nothing else?
  back: While a server tool call is still unanswered, or a script is waiting on a programmatic call. Text then waits for the next user message.
  claims:
    - status: 400
      rule: server-tool-unresolved
      messages: [user: [text], assistant: [{type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: news}}, call a], user: [result a, text]]
      request: {tools: [run, {type: web_search_20250305, name: web_search}]}

- id: still-going
  concepts: [async-tools]
  front: To answer a slow custom tool's call and leave it open, set the result's `status` to ____.
  back: '`"running"`. Declare the wait tool, and send the real result in a later turn.'
  accept: [running, '"running"']
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, status: running, content: Started}]]
      request: {tools: [run, {type: wait_20261101, name: wait}]}
