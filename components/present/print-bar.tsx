"use client";

import { PublicAddress } from "@/components/share/public-address";
import { Link } from "@/components/ui/link";

export function PrintBar() {
  return (
    <div className="card space-y-3 p-4 print:hidden">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <button type="button" className="button button-primary" onClick={() => print()}>
          Print
        </button>
        <span className="flex-[1_1_12rem] text-muted">The answers start on a page of their own.</span>
        <Link href="/teach/" className="link py-1">
          All walkthroughs
        </Link>
      </p>
      <PublicAddress />
    </div>
  );
}
