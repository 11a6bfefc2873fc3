import { useEffect, useRef } from "react";

/** For a heading that takes the focus and the top of the screen when it appears, as a new page's would. */
export function useArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    // A card that wants typing has taken the focus already.
    if (!document.activeElement?.matches("[data-takes-focus]")) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
