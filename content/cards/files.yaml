- id: untrusted-text
  concepts: [file-trust]
  front: Text from a file that your user would not trust goes only in a block of the type ____.
  back: "`tool_result`, the first version included."
  accept: [tool_result]

- id: url-compared
  concepts: [files-by-url]
  front: For a file sent by URL, what does the prefix check compare?
  back: The bytes fetched. A new link to the same file is fine; new content at the same link is a change.
