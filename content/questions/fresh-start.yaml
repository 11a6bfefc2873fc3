- id: after-the-rewrite
  concepts: [fresh-start, resume]
  diagnostic: true
  move: new-session
  situation: Three weeks ago a Claude Code session mapped your billing module. Since then the module has been rewritten, and most of the files that it read are gone. A few of its conclusions about the business rules still hold. You now need to add a feature there.
  ask: Which move fits?
  options:
    - id: a
      text: Resume the session, and give it a short note that the code has changed.
      why: That suits a few changed files. Here most of the context is wrong, and would sit beside the new reads.
    - id: b
      correct: true
      text: Start a new session, and give it a short note of those conclusions.
      why: The old reads describe code that no longer exists. A clean context with the lasting findings cannot be misled by them.
    - id: c
      text: Resume the session, and run `/compact` to refresh what it knows.
      why: Compacting summarises the old reads without checking them, so stale facts come out looking settled.
    - id: d
      text: Fork the session, and have the branch read the module again.
      why: A fork copies the history, with every stale read in it.

- id: wrong-schema
  concepts: [fresh-start]
  move: new-session
  situation: Early in a long Claude Code session, someone pasted the schema of the wrong database. Nearly everything since was built on it. After three corrections, Claude still reaches for columns that do not exist. The window is half full.
  ask: What is the most reliable way forward?
  options:
    - id: a
      text: Fork from the latest turn, then give the branch the right schema.
      why: The branch inherits the whole mistaken history.
    - id: b
      text: Put the right schema in `CLAUDE.md`, then resume the session.
      why: That adds a fourth correction. The wrong schema and all the work on it come back with the session.
    - id: c
      correct: true
      text: Run `/clear`, then give the task again with the right schema.
      why: The context itself is the problem, and little in it is worth saving. An empty one has no wrong columns to recall.
    - id: d
      text: Run `/compact`, then give the task again with the right schema.
      why: The summary is written from the mistaken work, and can carry its assumptions forward.

- id: restart-policy
  concepts: [fresh-start]
  situation: Your team is writing guidance on when to abandon an agent's session and begin another.
  ask: Which events are good grounds for that?
  options:
    - id: a
      correct: true
      text: A report that the agent has leaned on throughout was the wrong one.
      why: The context is poisoned. Corrections would only compete with it.
    - id: b
      text: The session has sat idle, and its prompt cache has expired.
      why: That makes one request dearer. The history is intact and no less true.
    - id: c
      text: The stakeholder has scrapped the goal, and wants another use of the evidence.
      why: The evidence is as good as it was. Give the new goal in the same session.
    - id: d
      correct: true
      text: A large merge has replaced most of the files that the agent read.
      why: Its tool results no longer describe the repository, and it has no way to tell which still do.
    - id: e
      text: Each request now fails, as a tool call was left without its result.
      why: Supply the result and the same history works. A failed request damages nothing.

- id: clean-slate
  concepts: [fresh-start, append-history]
  situation: An engineer spends an hour with Claude Code narrowing down a memory leak, and writes nothing to any file. She quits, runs plain `claude` in the same directory and asks for "a write-up of what we found". Automatic memory is off.
  ask: What does Claude have to work from?
  options:
    - id: a
      correct: true
      text: The project's files and instructions, with none of the findings.
      why: A new session starts with an empty conversation. She needed `--continue` or `--resume`.
    - id: b
      text: Her earlier prompts and Claude's replies, without the tool output.
      why: No part of the old conversation is loaded, prose or output.
    - id: c
      text: A summary of the earlier conversation, made when she quit.
      why: Quitting writes no summary into the next session. The transcript simply stays on disk.
    - id: d
      text: The earlier conversation, since the directory is the same.
      why: Sessions are stored by directory, but one is loaded only when you ask for it.
