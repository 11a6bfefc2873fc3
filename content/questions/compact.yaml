- id: nearly-full
  concepts: [compact]
  move: compact
  situation: A Claude Code session is two thirds of the way through renaming an API across a large repository. The window is almost full, mostly of old test output. Its picture of the work is accurate, and you want it to finish with the decisions made so far.
  ask: Which move fits?
  options:
    - id: a
      text: Quit, and bring the session back with `--resume`.
      why: Resuming loads the same history, test output and all.
    - id: b
      correct: true
      text: Run `/compact`, saying which decisions to keep.
      why: The problem is room, and a summary makes room while keeping the thread. Your instructions steer what survives.
    - id: c
      text: Fork the session, and finish the rename in the branch.
      why: The branch is a full copy, so its window is just as full.
    - id: d
      text: Run `/clear`, and ask it to go on with the rename.
      why: That makes room by dropping everything, the decisions included.

- id: blurred-figures
  concepts: [compact]
  situation: During a long reconciliation, Claude Code compacted its context. It had found a gap of 1,284.17 on one invoice, but now speaks of "a gap of about 1,300" and cannot name the invoice. More compactions will follow.
  ask: Which habits protect such details from now on?
  options:
    - id: a
      text: Compact more often, so that each summary has less to cover.
      why: Each pass summarises the last summary again, with another chance to lose a figure.
    - id: b
      correct: true
      text: Have Claude record exact findings in a file that it can read again.
      why: A file is outside the conversation, so no summary can blur it.
    - id: c
      correct: true
      text: Run `/compact` yourself, with instructions to keep amounts and invoice numbers.
      why: The command takes instructions, which tell the summary what matters.
    - id: d
      text: Resume the session after each compaction to reload the exact turns.
      why: A resume loads the summary, not the turns that it replaced.
    - id: e
      text: Fork the session after each compaction, and work in the branch.
      why: A fork taken then copies the summary. The detail has already gone.

- id: what-compact-does
  concepts: [compact]
  situation: A colleague runs `/compact` in Claude Code before every new request, "to keep things tidy". Sessions rarely pass a third of the window. He asks whether it does any harm.
  ask: What does the command do to the conversation?
  options:
    - id: a
      text: It moves earlier turns to an index, which Claude searches as needed.
      why: No index is built. Claude goes on from the summary.
    - id: b
      text: It clears old tool output, and leaves the dialogue word for word.
      why: The dialogue is summarised as well, including what he asked for.
    - id: c
      text: It drops the oldest turns, and leaves the others word for word.
      why: That describes a sliding window. Compaction writes a summary.
    - id: d
      correct: true
      text: It swaps earlier turns for a summary, which may omit specifics.
      why: The gist survives, while exact numbers, dates and wording may not. With room to spare, that is a cost for little gain.

- id: rolling-summary
  concepts: [append-history, compact]
  situation: A complaints agent on the Messages API replaces older turns with a fresh summary every ten turns. Late in long cases it misquotes the refund and the deadline that it promised at the start.
  ask: Which design fixes that and still bounds the context?
  options:
    - id: a
      text: Keep the latest ten turns word for word, and summarise just the turns before them.
      why: The promises were made at the start, so they are still in the part that is summarised.
    - id: b
      text: Summarise every five turns, so that amounts and dates are recent when each summary is written.
      why: The opening promises would pass through twice as many summaries.
    - id: c
      correct: true
      text: Hold amounts and dates in a block of case facts, sent with each request and never summarised.
      why: Specifics are what summaries lose. Kept apart, they stay exact while the talk around them shrinks.
    - id: d
      text: Put a cache marker on the opening turns, so that Claude can consult them after the summary.
      why: Claude cannot read from the cache. Turns that are not in the request are gone.
