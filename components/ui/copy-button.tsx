"use client";

import { type ReactNode, useEffect, useState } from "react";

const NOTICE_MS = 2500;

/** Plain HTTP and most frames withhold `navigator.clipboard`. The older copy command works in both. */
function copy(text: string, button: HTMLElement): boolean {
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "sr-only" });
  // Hidden text is not wrapped, and the copy would then lose its indentation.
  area.style.whiteSpace = "pre";
  // Beside the button, since everything outside an open dialog is inert.
  button.after(area);
  area.focus({ preventScroll: true });
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  button.focus({ preventScroll: true });
  return copied;
}

interface CopyButtonProps {
  text: string;
  className?: string;
  children: ReactNode;
}

export function CopyButton({ text, className = "button", children }: CopyButtonProps) {
  const [notice, setNotice] = useState<string>();
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <button
      type="button"
      className={className}
      onClick={(event) => setNotice(copy(text, event.currentTarget) ? "Copied" : "Select the text to copy it")}
    >
      <span aria-live="polite">{notice ?? children}</span>
    </button>
  );
}
