import { Inline } from "@/components/ui/inline";

interface PointsProps {
  points: string[];
  /** Its first row holds the headings. */
  table?: string[][];
  className?: string;
}

export function Points({ points, table = [], className = "" }: PointsProps) {
  const [head, ...rows] = table;
  return (
    <>
      {head && (
        <table className="w-full text-left text-ui max-sm:text-small max-sm:wrap-anywhere">
          <thead className="text-small text-muted">
            <tr>
              {head.map((cell) => (
                <th key={cell} className="pr-4 pb-1 font-semibold">
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]} className="border-t border-line">
                {row.map((cell, column) => (
                  <td key={head[column]} className="py-2 pr-4 align-top first:font-semibold sm:first:whitespace-nowrap">
                    <Inline text={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {points.length > 0 && (
        <ul className={`list-disc space-y-[0.55em] pl-[1.1em] marker:text-accent ${className}`}>
          {points.map((point) => (
            <li key={point}>
              <Inline text={point} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
