"use client";

import { useRef } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Materials } from "@/components/workbench/materials";
import { useBench } from "@/components/workbench/use-bench";
import { Workbench } from "@/components/workbench/workbench";
import type { Scenario } from "@/lib/content/types";
import { Help } from "./help";
import { MoveChooser } from "./move-chooser";
import { Story } from "./story";
import { successOf } from "./success";

interface ScenarioPageProps {
  scenario: Scenario;
  track: { title: string; position: number; length: number };
  next?: { slug: string; title: string };
}

export function ScenarioPage({ scenario, track, next }: ScenarioPageProps) {
  const { slug, title, task, starter, moves } = scenario;
  /** The most help taken so far. */
  const help = useRef<"hint" | "solution">(undefined);
  const bench = useBench({ task, starter, name: slug });

  const onward = (
    <Link
      href={next ? `/scenarios/${next.slug}/` : "/drill/"}
      className="link inline-flex min-h-6 items-center gap-1.5 font-semibold"
    >
      Next: {next?.title ?? "drills"} <Icon name="right" />
    </Link>
  );
  return (
    <div className="mx-auto grid max-w-[110rem] grid-cols-1 gap-x-6 gap-y-4 p-4 sm:px-6 lg:grid-cols-[minmax(20rem,29%)_minmax(0,1fr)] lg:grid-rows-[auto_1fr]">
      <div className="space-y-4">
        <header className="space-y-1">
          <p className="flex flex-wrap items-center gap-x-2 text-small text-muted">
            <Link href={`/learn/${scenario.track}/`} className="link py-1">
              {track.title}
            </Link>
            {track.position} of {track.length}
            {!scenario.exam && <span className="tag">Beyond the exam</span>}
          </p>
          <h1 className="text-title">{title}</h1>
        </header>
        <Story scenario={scenario} grade={bench.stale ? undefined : bench.sent?.grade} />
        {moves && <MoveChooser moves={moves} />}
        <Materials bench={bench} />
      </div>
      <Workbench
        bench={bench}
        success={{ ...successOf(scenario), next: onward }}
        className="lg:sticky lg:top-4 lg:row-span-2 lg:h-[max(30rem,100dvh-5.25rem)] lg:[--editor-height:0px] lg:[--verdict-height:min(34%,18rem)]"
      />
      <div>
        <Help scenario={scenario} bench={bench} onHelp={(taken) => (help.current = taken)} />
      </div>
    </div>
  );
}
