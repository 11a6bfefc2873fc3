import { Link } from "@/components/ui/link";
import type { Practice } from "@/lib/content/rules";

export function PracticeLinks({ scenarios }: { scenarios: readonly Practice[] }) {
  return (
    <ul className="flex flex-wrap gap-2">
      {scenarios.map(({ slug, title }) => (
        <li key={slug}>
          <Link href={`/scenarios/${slug}/`} className="button py-1">
            {title}
          </Link>
        </li>
      ))}
    </ul>
  );
}
