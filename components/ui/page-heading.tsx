import type { ReactNode } from "react";

export function PageHeading({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <header className="mb-6 space-y-2">
      <h1 className="text-title">{title}</h1>
      {children && <p className="max-w-[65ch] text-reading text-muted">{children}</p>}
    </header>
  );
}
