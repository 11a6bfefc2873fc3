"use client";

import { usePathname } from "next/navigation";
import { Link } from "@/components/ui/link";

const SECTIONS = [
  { label: "Learn", href: "/", current: /^\/($|scenarios|learn)/ },
  { label: "Drill", href: "/drill/" },
  { label: "Exam", href: "/exam/" },
  { label: "Progress", href: "/progress/" },
  { label: "Rules", href: "/rules/", current: /^\/(rules|models)/ },
  { label: "Playground", href: "/playground/" },
  { label: "Teach", href: "/teach/" },
];

export function SiteNav() {
  const path = usePathname();
  return (
    <nav
      aria-label="Site"
      className="flex flex-wrap max-md:order-last max-md:-mx-1.5 max-md:w-[calc(100%+0.75rem)] max-md:justify-between max-md:pb-1.5 md:mr-auto md:gap-1"
    >
      {SECTIONS.map(({ label, href, current }) => (
        <Link
          key={href}
          href={href}
          aria-current={(current ? current.test(path) : path.startsWith(href)) ? "page" : undefined}
          className="rounded-md px-1.5 py-2 font-medium text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink max-sm:text-small md:px-2.5 md:py-1.5"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
