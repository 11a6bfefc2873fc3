# What Midloop teaches. Progress is stored by id, so an id never changes.
# `tasks` lists the exam's task statements. A concept with none is beyond the exam.

- id: agent-loop
  title: The agent loop
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    `stop_reason` drives the loop. On `"tool_use"`, run the calls, append Claude's turn and the results, and send again.
    On `"end_turn"`, stop.
- id: result-owed
  title: Every call is owed a result
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    The user turn after a `tool_use` must hold its `tool_result`, even if nobody wants the output any more. Without it
    the API answers 400.
- id: results-first
  title: Results first, then text
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    Open the user message with the `tool_result` blocks, and put the new goal after them as a `text` block. Text ahead
    of a result is a 400, and text inside one may be ignored.
- id: no-tool-role
  title: There is no tool role
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    A result is a `tool_result` block in a `user` message. The Messages API refuses `role: "tool"`.
- id: matching-id
  title: Results match by id
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    A result's `tool_use_id` must be the `id` of a call in the assistant turn just before it. A wrong id, or a result
    whose call has been cut, is a 400.
- id: parallel-results
  title: Parallel calls, one message
  lesson: redirect
  tasks: ["1.1"]
  rule: >-
    Answer all the calls of one turn in a single user message, ahead of any text. Leaving one out is a 400, and
    splitting them up makes Claude call fewer tools in parallel.
- id: trimming-output
  title: Trimming long output
  lesson: redirect
  tasks: ["5.1"]
  rule: >-
    A result has to be there, but need not be whole. Before you first send it, cut it to its head and tail, with a note
    on what is missing.
- id: tool-errors
  title: When a result is an error
  lesson: redirect
  tasks: ["2.2"]
  rule: >-
    Set `is_error: true`, with a reason, on a call that failed or never ran. On a call that worked it misleads Claude
    into trying again.
- id: append-history
  title: Append to keep context
  lesson: redirect
  tasks: ["5.1"]
  rule: >-
    Claude knows only what the request holds. When the goal changes, send the whole history again and add to its end.
- id: fresh-start
  title: Starting afresh
  lesson: redirect
  tasks: ["1.7"]
  rule: >-
    Open a new session, with a summary of what still holds, when old results have gone stale or cannot be trusted. A
    change of goal is no reason to.
- id: resume
  title: Resuming a session
  lesson: redirect
  tasks: ["1.7"]
  rule: >-
    `--resume` brings a saved conversation back as it was, old file reads included. Use it to pick work up later, and
    tell Claude what has changed since.
- id: fork
  title: Forking a session
  lesson: redirect
  tasks: ["1.7"]
  rule: >-
    A fork copies the history up to a shared point and leaves the original alone. Use it to try two approaches that
    must not influence each other.
- id: compact
  title: Compacting
  lesson: redirect
  tasks: ["5.4"]
  rule: >-
    `/compact` swaps the history for a summary. It makes room in a full context window, and puts exact figures, dates
    and ids at risk.
- id: agent-sdk
  title: Redirecting in the Agent SDK
  lesson: redirect
  rule: >-
    The Agent SDK owns the messages and writes each `tool_result` itself. Stream it a user message, which it places
    after the results, or call `interrupt()` first to cancel the running tool.

- id: prefix-check
  title: The prefix check
  lesson: thinking
  rule: >-
    A thinking block is valid only after the `system`, `tools` and messages that it was produced after. One edit there
    invalidates all later thinking, so make changes by appending.
- id: exact-replay
  title: Sending turns back exactly
  lesson: thinking
  rule: >-
    Return each response's whole `content`, in order. A thinking block with empty text is complete, since the reasoning
    is in its `signature`.
- id: leaving-out-thinking
  title: Leaving thinking out
  lesson: thinking
  rule: >-
    You may drop the oldest thinking blocks, the newest or all of them. A gap in the middle invalidates those after it,
    and a block once dropped must stay out.

- id: system-messages
  title: System messages
  lesson: instructions
  rule: >-
    Leave `system` alone and append the operator's instruction as a `role: "system"` message. It goes after a user
    message, and either last or before an assistant turn.
- id: model-support
  title: Models without system messages
  lesson: instructions
  rule: >-
    Haiku 4.5, Sonnet 4.6, Opus 4.7 and older models refuse a system message, and Sonnet 5 is documented not to take
    one. There, put the instruction in a text block after the results.
- id: user-words
  title: The user's own words
  lesson: instructions
  rule: >-
    What the user typed during a tool call goes in a text block after the last result. In a system message, it can
    look like an injection to Sonnet 5.5 and Haiku 5.5, and be ignored.
- id: reminders
  title: One-turn reminders
  lesson: instructions
  rule: >-
    Send a reminder as a system message with `clear_at: "next_user_message"` and its beta header. Keep it in the history
    after it has cleared.
- id: context-updates
  title: Updating context
  lesson: instructions
  rule: >-
    When a date, branch or other value changes, state the new one in the message that you are about to send, and leave
    the old one where it is.

- id: file-trust
  title: Files that others can edit
  lesson: files
  rule: >-
    Text that others can edit reaches Claude only in a `tool_result`. A file that the user trusts may go in a user
    message, and one that only the operator controls in a system message.
- id: files-by-url
  title: Files by URL
  lesson: files
  rule: >-
    The API compares a file's bytes, not its URL. A new link to unchanged bytes passes. Pin a file that might
    change from the start, with a `file_id` or base64.

- id: tool-changes
  title: Adding and removing tools
  lesson: tools
  rule: >-
    Leave `tools` alone. Announce the change at the end, as a `tool_addition` or `tool_removal` in a system message,
    with the beta header that it needs.
- id: deferred-tools
  title: Deferred tools
  lesson: tools
  rule: >-
    A tool with `defer_loading: true` is outside Claude's context and the prefix check until something refers to it.
    Declare at least one tool that is not deferred.
- id: tools-off
  title: Turning tools off
  lesson: tools
  rule: >-
    For one request without tool calls, leave `tools` alone and send `tool_choice: {"type": "none"}`.

- id: server-tools
  title: Pending server tools
  lesson: pending-work
  rule: >-
    While a server tool or a programmatic call is pending, the user message may hold only results. Save the new goal for
    the next user message.
- id: async-tools
  title: Async tools
  lesson: pending-work
  rule: >-
    With the wait tool declared, answer a slow custom tool with `status: "running"`. The redirect can follow at once,
    and the real result in a later turn.

- id: own-summary
  title: Your own summary or cut
  lesson: trimming
  rule: >-
    After your code summarises or cuts old turns, the thinking in the kept turns is invalid. Remove it or send
    `"drop_block"`, and cut seldom, in large steps.
- id: compaction
  title: On-demand compaction
  lesson: trimming
  rule: >-
    Have the API write the summary. Start `messages` with its compaction block, in place of what it summarises, and the
    later turns keep their thinking.
- id: context-editing
  title: Clearing old results
  lesson: trimming
  rule: >-
    Shorten a result before you first send it, never after. To clear old ones, send `context_management` with a
    `clear_tool_uses_20250919` edit and its beta header.

- id: releases
  title: Releases and running conversations
  lesson: releases
  rule: >-
    A running conversation stays on whichever `system` and `tools` last worked for it. New ones get the release, and
    a safety change reaches the old ones as an appended system message.
- id: forks-and-thinking
  title: Forks and thinking
  lesson: releases
  rule: >-
    Keep the shared history exact, and append what the branch is for, as a user message or a system message behind
    one. Thinking cannot move to a different history.
- id: gateways
  title: Gateways and proxies
  lesson: releases
  rule: >-
    Pass beta headers, thinking settings and system messages through as they were sent. A rewrite changes your caller's
    history, so never hide the 400 that follows.

- id: removing-secrets
  title: Removing secrets
  lesson: removing
  rule: >-
    Privacy comes before valid thinking. Take the secret out of every message and summary, then delete all thinking
    after the place where it first appeared.
- id: injected-results
  title: Removing injected text
  lesson: removing
  rule: >-
    Keep the `tool_result` but replace its content, delete all later thinking, and undo what the injection caused.
    `"drop_block"` is not enough, because the blocks stay in your stored history.
