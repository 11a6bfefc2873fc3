- id: unwanted-scan
  concepts: [tool-errors]
  diagnostic: true
  situation: "A security agent's dependency scan finishes normally, just as the user switches to asking about licences. The wrapper answers the call with `is_error: true` and \"Discarded\", followed by the new request as text."
  ask: What is the likely effect?
  options:
    - id: a
      text: Claude concludes that the scan was called off, and drops the subject.
      why: The flag has no such meaning. It says that the tool failed, which is untrue here.
    - id: b
      text: The API leaves the flagged call out of what Claude reads.
      why: Claude reads the call, the flag and the content, now and on every later turn.
    - id: c
      text: The API returns a 400, as text cannot follow a flagged result.
      why: Text may follow any result. The request is valid, which is why this mistake goes unnoticed.
    - id: d
      correct: true
      text: Claude takes the scan to have broken, and is liable to run it a second time.
      why: The flag reports a failed tool, and failures invite recovery. Send a plain, short result and let the text change the goal.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [error a Discarded, text]]

- id: stopped-in-time
  concepts: [tool-errors, result-owed]
  situation: Claude calls `drop_table`. Your approval step shows the call to an administrator, who declines it and asks for a row count instead. The tool never ran.
  ask: What goes ahead of the administrator's request in the next user message?
  options:
    - id: a
      text: A result with no flag and an empty string as its content.
      why: That is what a quiet success looks like. Claude would believe that the table is gone.
    - id: b
      text: No result, as one is owed only for a tool that ran.
      why: The debt comes from the `tool_use` block, not from running it. Without a result this is a 400.
    - id: c
      correct: true
      text: "A result with `is_error: true` that says the call was declined."
      why: The call did not do its job, so the flag is truthful, and the reason tells Claude not to try again.
    - id: d
      text: "A result with `is_error: true` and an empty string as its content."
      why: An error result must say something. With empty content it is a 400.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [error a Declined by the administrator., text]]
    - status: 400
      rule: tool-error-empty
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, is_error: true, content: ""}, text]]
    - status: 400
      rule: tool-result-missing
      messages: [user: [text], assistant: [call a], user: [text]]

- id: mcp-bridge
  concepts: [tool-errors]
  situation: Your code calls an MCP server and relays its answers to the Messages API by copying their fields onto a `tool_result` block. Successful calls work. The first failed call produces this message, and a 400.
  code: |-
    { "role": "user", "content": [
      { "type": "tool_result", "tool_use_id": "toolu_4",
        "isError": true,
        "content": [{ "type": "text", "text": "Disk full" }] }
    ] }
  ask: What should the bridge do?
  options:
    - id: a
      text: Change the block's type to `tool_error`.
      why: There is no such block. A failure is a `tool_result` with a flag.
    - id: b
      correct: true
      text: Rename the flag to `is_error`.
      why: MCP spells it `isError` and the Messages API `is_error`. An unknown key on a block is refused.
    - id: c
      text: Move the flag into the inner text block.
      why: A text block has no such field either, so the 400 would only move.
    - id: d
      text: Flatten `content` to a plain string.
      why: A list of text blocks is valid on an error result. The flag's spelling is the fault.
  claims:
    - status: 400
      rule: extra-field
      messages: [user: [text], assistant: [call 4], shown]
    - status: 200
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, is_error: true, content: [{type: text, text: Disk full}]}]]
    - status: 400
      rule: block-type-unknown
      messages: [user: [text], assistant: [call a], user: [{type: tool_error, tool_use_id: toolu_a, content: Disk full}]]
    - status: 400
      rule: extra-field
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, content: [{type: text, text: Disk full, isError: true}]}]]

- id: flag-policy
  concepts: [tool-errors]
  situation: "You are writing the wrapper for a customer-records tool, and deciding which outcomes get `is_error: true`."
  ask: Which of these should?
  options:
    - id: a
      text: The record came back showing that the customer's last payment failed.
      why: The payment failed, but the tool did its job. The flag is about the call.
    - id: b
      correct: true
      text: The service answered promptly, but refused the wrapper's credentials.
      why: The lookup did not happen. Claude must not take that for an answer about the customer.
    - id: c
      correct: true
      text: The wrapper never ran the lookup, as Claude's date was malformed.
      why: The call failed, and an error that names the expected format lets Claude correct it.
    - id: d
      text: The search could not find any customer with the name given.
      why: No matches is a true answer. Flagged, it sends Claude retrying a search that worked.
    - id: e
      text: The lookup timed out once, then worked on the wrapper's own retry.
      why: The wrapper recovered and has the data. Claude needs only the successful result.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a, call b], user: [error a Credentials refused., result b No matches.]]

- id: refund-retries
  concepts: [tool-errors]
  situation: 'A refund tool answers every failure with `is_error: true` and "Operation failed". Claude keeps retrying refunds that are over the policy limit, yet gives up on some brief outages.'
  ask: Which change best fixes both habits?
  options:
    - id: a
      correct: true
      text: Keep the flag, and say in the content what failed and whether a retry can help.
      why: The flag says only that the call failed. The content is what lets Claude choose between retrying and explaining.
    - id: b
      text: Keep the flag for outages, and return an empty result for refunds over the limit.
      why: An empty, unflagged result reads as success. Claude might tell the customer that the money is on its way.
    - id: c
      text: Keep the flag, and set a `retryable` field beside it on the result block.
      why: The block has no such field, so this is a 400. The same fact is welcome inside the content.
    - id: d
      text: Keep the flag, and have the system prompt allow two retries for any failure.
      why: Claude still cannot tell the cases apart, so it would go on retrying refunds that can never pass.
  claims:
    - status: 400
      rule: extra-field
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, is_error: true, retryable: false, content: Failed}]]

- id: error-screenshot
  concepts: [tool-errors]
  situation: "A browser-testing tool fails to find a button. Its wrapper returns `is_error: true` with a screenshot as the result's only content, and gets a 400. Screenshots in its successful results are fine."
  ask: Which reply reports the failure and still shows Claude the screen?
  options:
    - id: a
      correct: true
      text: A flagged result with text only, then the image as the message's next block.
      why: An error result may hold only text. Other blocks are free to follow the results.
    - id: b
      text: A flagged result with a line of text and then the image in its content.
      why: Every block in an error result must be text, so the image still draws a 400.
    - id: c
      text: The image as the message's first block, then a flagged result with text only.
      why: No block of any kind may come ahead of the results. This is a 400.
    - id: d
      text: A flagged result with text only, then a plain result with the image, under the same id.
      why: One call takes one result in a turn. The second is a 400.
  claims:
    - status: 400
      rule: tool-error-not-text
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, is_error: true, content: [{type: image, source: {type: url, url: "https://example.com/screen.png"}}]}]]
    - status: 400
      rule: tool-error-not-text
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, is_error: true, content: [{type: text, text: No button}, {type: image, source: {type: url, url: "https://example.com/screen.png"}}]}]]
    - status: 200
      messages: [user: [text], assistant: [call a], user: [error a, {type: image, source: {type: url, url: "https://example.com/screen.png"}}]]
    - status: 400
      rule: text-before-tool-result
      messages: [user: [text], assistant: [call a], user: [{type: image, source: {type: url, url: "https://example.com/screen.png"}}, error a]]
    - status: 400
      rule: tool-result-duplicate
      messages: [user: [text], assistant: [call a], user: [error a, result a]]
