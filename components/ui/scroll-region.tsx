import type { ComponentProps } from "react";

/** A named box that scrolls, by keyboard too. */
export function ScrollRegion({ label, className = "", ...rest }: { label: string } & ComponentProps<"section">) {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus, a keyboard cannot scroll it
      tabIndex={0}
      className={`relative overflow-auto -outline-offset-2 ${className}`}
      {...rest}
    />
  );
}
