import { Inline } from "@/components/ui/inline";
import { Link } from "@/components/ui/link";
import type { Concept } from "@/lib/content/types";
import { mendHref } from "@/lib/study/next-step";

/** The rule behind each item that was missed, once each. */
export function RulesToRevisit({ missed, concepts }: { missed: { concepts: string[] }[]; concepts: Concept[] }) {
  const behind = concepts.filter(({ id }) => missed.some((item) => item.concepts[0] === id));
  if (behind.length === 0) return null;
  return (
    <section className="space-y-2">
      <h2 className="text-heading">The rules behind your misses</h2>
      <ul className="card divide-y divide-line">
        {behind.map(({ id, title, rule }) => (
          <li key={id} className="flex items-center gap-4 px-4 py-3">
            <p className="min-w-0 flex-1">
              <strong className="block font-semibold">
                <Inline text={title} />
              </strong>
              <Inline text={rule} />
            </p>
            <Link href={mendHref(id)} className="button shrink-0">
              Mend<span className="sr-only">: {title}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
