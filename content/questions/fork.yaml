- id: two-caches
  concepts: [fork]
  diagnostic: true
  move: fork
  situation: An Agent SDK session has spent 40 minutes learning how your API handles requests. You want one design for a shared cache and one for a cache in each process. Both should draw on all of that analysis, and neither should be coloured by the other.
  ask: Which approach fits?
  options:
    - id: a
      text: Resume the session twice in separate processes, once for each design.
      why: Both would write to the one session, mixing their turns and perhaps losing some.
    - id: b
      correct: true
      text: Resume the session twice with `fork_session`, once for each design.
      why: Each fork starts with an exact copy of the analysis, and then has a history of its own.
    - id: c
      text: Open two new sessions from a summary, one for each design.
      why: They would be independent, but would have only what the summary kept.
    - id: d
      text: Ask for one design, run `/compact`, and then ask for the other.
      why: The summary carries the first design into the second, and blurs the analysis too.

- id: shared-checkout
  concepts: [fork]
  situation: You fork a Claude Code session to try a risky refactor, in the same directory. The fork edits six files, and you dislike the outcome. You close it and resume the original session.
  ask: What do you find?
  options:
    - id: a
      text: The files are as they were, and the conversation tells of it.
      why: Closing a fork neither reverts its edits nor reports to the original.
    - id: b
      correct: true
      text: The files are edited, and the conversation has no record of it.
      why: A fork branches the conversation, not the working directory. Use version control to keep experiments apart.
    - id: c
      text: The files are as they were, and the conversation has no record of it.
      why: The conversation is untouched, but both sessions work on the same files.
    - id: d
      text: The files are edited, and the conversation tells of it.
      why: A fork's turns are saved under its own id. They never flow back.

- id: shared-baseline
  concepts: [fork, resume]
  situation: A review service keeps one Agent SDK session that has studied the codebase. For each pull request it resumes that session with `fork_session=True`, and stores an id so that the author can ask follow-up questions.
  ask: Which statements are true?
  options:
    - id: a
      text: Each review starts with an almost empty context window.
      why: A fork holds the whole baseline history, which takes up as much room as before.
    - id: b
      text: Turns added to the baseline later show up in existing reviews.
      why: The copy is made once. After that the two are independent.
    - id: c
      text: Each review begins from a summary of the baseline.
      why: A fork is an exact copy. Summaries come from compaction.
    - id: d
      correct: true
      text: Follow-ups should resume the new id that the fork was given.
      why: The review's turns are saved under the fork's own id.
    - id: e
      correct: true
      text: The baseline session stays the same length as reviews pile up.
      why: Forking copies the baseline and leaves it untouched.
