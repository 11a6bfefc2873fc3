import type { Catalogue } from "@/lib/study/catalogue";
import { addDays, formatDay } from "@/lib/study/days";
import { daysToExam, schedule } from "@/lib/study/schedule";
import { plural } from "@/lib/text/plural";
import type { Study } from "../use-progress";
import { ChartCard } from "./chart-card";

const WEEK = 7;
const MOST_DAYS = 5 * WEEK;

/** A column for each day up to the exam, a week to a row. */
export function Forecast({ study: { summary, today }, catalogue }: { study: Study; catalogue: Catalogue }) {
  const daysLeft = daysToExam(summary, today);
  const reviews = schedule(summary, catalogue, today);
  const length = daysLeft === undefined ? WEEK : Math.min(daysLeft + 1, MOST_DAYS);
  const days = Array.from({ length }, (_, inDays) => ({
    day: addDays(today, inDays),
    count: reviews.filter((review) => review.inDays === inDays).length,
    name: inDays === daysLeft ? "Exam" : inDays === 0 ? "Today" : undefined,
  }));
  const most = Math.max(1, ...days.map(({ count }) => count));
  const later = reviews.filter(({ inDays }) => inDays >= length && inDays < (daysLeft ?? 0)).length;
  const tallest = length > WEEK ? 2 : 5;
  return (
    <ChartCard title="Reviews due" note="Each item's next turn. Answering it may add another.">
      <ol
        className="grid items-end gap-x-1.5 gap-y-3 text-center text-small"
        style={{ gridTemplateColumns: `repeat(${Math.min(length, WEEK)}, minmax(0, 5rem))` }}
      >
        {days.map(({ day, count, name }) => (
          <li key={day}>
            <span className="sr-only">
              {name} {formatDay(day)}: {plural(count, "review")}
            </span>
            <div aria-hidden>
              <p className="font-semibold tabular-nums">{count}</p>
              <div className="rounded-t bg-accent" style={{ height: `${(tallest * count) / most}rem` }} />
              <p
                className={`border-t border-line-strong pt-1 whitespace-nowrap ${name ? "font-semibold" : "text-muted"}`}
              >
                {name ?? formatDay(day, { weekday: "short" })}
                <span className="block font-normal text-muted">{formatDay(day, { day: "numeric" })}</span>
              </p>
            </div>
          </li>
        ))}
      </ol>
      {later > 0 && <p className="text-muted">And {later} more between then and the exam.</p>}
    </ChartCard>
  );
}
