/** Markdown from `content/`, rendered at build time. Never pass it anything that a user typed. */
export function Prose({ html, className = "text-reading" }: { html: string; className?: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: our own content, with raw HTML escaped by the loader
  return <div className={`prose ${className}`} dangerouslySetInnerHTML={{ __html: html }} />;
}
