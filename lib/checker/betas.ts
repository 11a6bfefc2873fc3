/** The `anthropic-beta` values that change a verdict. */
export const BETA = {
  inlineTools: "inline-tools-2026-09-15",
  toolChanges: "mid-conversation-tool-changes-2026-07-01",
  clearAt: "mid-conversation-system-clear-at-2026-08-21",
  effort: "mid-conversation-output-config-2026-07-01",
  binding: "thinking-binding-controls-2026-08-01",
  compaction: "compact-2026-09-04",
  thresholdCompaction: "compact-2026-01-12",
  contextEditing: "context-management-2025-06-27",
  mcpFirst: "mcp-client-2025-04-04",
  mcp: "mcp-client-2025-11-20",
  lateMcp: "mcp-client-2026-09-15",
  fallbackList: "server-side-fallback-2026-06-01",
  fallback: "server-side-fallback-2026-07-01",
  interleaved: "interleaved-thinking-2025-05-14",
  threads: "message-threads-2026-08-12",
  displayUpdates: "thinking-display-updates-2026-08-18",
  displayTitles: "thinking-display-titles-2026-12-01",
  longOutput: "output-300k-2026-03-24",
} as const;

export const KNOWN_BETAS: ReadonlySet<string> = new Set([
  ...Object.values(BETA),
  "advisor-tool-2026-03-01",
  "code-execution-2025-05-22",
  "computer-use-2024-10-22",
  "computer-use-2025-01-24",
  "computer-use-2025-11-24",
  "context-1m-2025-08-07",
  "fallback-credit-2026-06-01",
  "fallback-credit-2026-07-01",
  "fast-mode-2026-02-01",
  "files-api-2025-04-14",
  "mcp-client-2026-11-21",
  "model-context-window-exceeded-2025-08-26",
  "output-128k-2025-02-19",
  "resumption-2026-10-08",
  "structured-outputs-2025-11-13",
  "structured-outputs-2025-12-15",
  "task-budgets-2026-03-13",
  "thinking-token-count-2026-05-13",
  "web-fetch-2025-09-10",
]);

/** The `anthropic-version` values, oldest first. */
export const VERSIONS = ["2023-06-01", "2026-10-21"] as const;

const withoutDate = (beta: string) => beta.slice(0, -"2026-01-01".length);

/** Whether sending one value switches on another. A later date does, but the two kinds of compaction are distinct. */
export function covers(sent: string, wanted: string): boolean {
  if (sent === BETA.compaction) return sent === wanted;
  return sent >= wanted && withoutDate(sent) === withoutDate(wanted);
}
