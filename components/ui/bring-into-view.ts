/** Scrolls just far enough to show an element. In a frame it does nothing, as it would scroll somebody else's page. */
export function bringIntoView(element: Element | null | undefined): void {
  if (window === parent) element?.scrollIntoView({ block: "nearest" });
}
