- id: huge-test-log
  concepts: [trimming-output]
  situation: A CI agent's test run returns 60,000 lines, and the result has not been sent yet. The lead now wants only the names of the failing suites, which are all in the closing 40 lines. The session has hours to go.
  ask: What should the `tool_result` hold?
  options:
    - id: a
      correct: true
      text: The closing lines, with a note of what was cut.
      why: A result need not be complete. The note stops Claude from taking the slice for the whole run.
    - id: b
      text: The full output, since it leaves the context once Claude has replied.
      why: Results stay in `messages`, and take up the window on every later request.
    - id: c
      text: The full output, since a shortened result fails validation.
      why: The API never sees what the tool printed, so it cannot object. The full log would be resent on every later turn.
    - id: d
      text: "The closing lines, with `is_error: true` to mark it as partial."
      why: The flag means that the tool failed, not that you shortened its output. It invites another run.
  claims:
    - status: 200
      messages: [user: [text], assistant: [call a], user: [result a Last 40 lines only. Auth and cart failed., text]]

- id: wide-records
  concepts: [trimming-output]
  situation: A returns agent looks up a dozen orders in a typical conversation. Each lookup gives 70 fields, of which the agent uses five. Long conversations run out of context.
  ask: Which change does most to stop that?
  options:
    - id: a
      correct: true
      text: Have the wrapper drop the unused fields before it builds each result.
      why: What never enters `messages` never fills the window, and the five useful values stay exact.
    - id: b
      text: Have the wrapper raise `max_tokens` as the number of lookups grows.
      why: "`max_tokens` caps the response. It adds nothing to the context window."
    - id: c
      text: Have the wrapper mark each result with `cache_control`, so it is counted once.
      why: Caching makes repeated input cheaper. Cached tokens fill the window just the same.
    - id: d
      text: Have the wrapper list the five useful fields first in each result.
      why: That may guide Claude's attention, but all 70 fields still take up room.

- id: false-all-clear
  concepts: [trimming-output]
  situation: A wrapper silently keeps the first 100 lines of any output. Asked whether last night's backup log has any errors, the agent reads it and says no. There were errors near line 3,000.
  ask: Which changes would help prevent such answers?
  options:
    - id: a
      text: Send the remaining lines as more results under the same id.
      why: A call takes one result in a turn. A second with the same id is a 400.
    - id: b
      text: "Set `truncated: true` on the `tool_result` block."
      why: There is no such field, and an unknown key is a 400. Say it in the content.
    - id: c
      text: "Set `is_error: true` on any result that had to be cut short."
      why: The read worked. The flag invites Claude to repeat it and get the same 100 lines.
    - id: d
      correct: true
      text: End the result's content with the number of lines left out.
      why: Claude sees only what you send. Told that there is more, it can ask for it or qualify its answer.
    - id: e
      correct: true
      text: Give the tool a parameter for a search pattern or a line range.
      why: Claude can then reach the part that matters without loading the whole log.
  claims:
    - status: 400
      rule: extra-field
      messages: [user: [text], assistant: [call a], user: [{type: tool_result, tool_use_id: toolu_a, content: Started, truncated: true}]]
    - status: 400
      rule: tool-result-duplicate
      messages: [user: [text], assistant: [call a], user: [result a, result a]]

- id: audit-question
  concepts: [trimming-output]
  situation: A database tool returned 5,000 rows, and your wrapper put 20 of them in the `tool_result`. Later an auditor asks the agent about row 4,200. Claude makes no further call.
  ask: What does Claude have to go on?
  options:
    - id: a
      text: All the rows, looked up through the call's `tool_use_id`.
      why: The id pairs two blocks in the array. It is not a handle on stored output.
    - id: b
      text: The 20 rows, and the API's summary of the remainder.
      why: The API never saw the other rows, so it has nothing to summarise.
    - id: c
      correct: true
      text: The 20 rows, and nothing else from that query.
      why: Your code ran the tool, so what it sent is all that ever reached the API. Trim with the likely questions in mind.
    - id: d
      text: All the rows while the prompt cache lasts, and then the 20.
      why: The cache holds only what a request contained, and none contained the other rows.
