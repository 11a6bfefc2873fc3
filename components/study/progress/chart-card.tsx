import { type ReactNode, useId } from "react";

export function ChartCard({ title, note, children }: { title: string; note: ReactNode; children?: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card space-y-3 p-5">
      <div>
        <h2 id={id} className="text-heading">
          {title}
        </h2>
        <p className="text-muted">{note}</p>
      </div>
      {children}
    </section>
  );
}
