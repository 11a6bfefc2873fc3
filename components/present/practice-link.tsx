"use client";

import { QrCode } from "@/components/share/qr-code";
import { usePublicUrl } from "@/components/share/use-public-url";

export function PracticeLink({ slug }: { slug: string }) {
  const { publicUrl, local } = usePublicUrl();
  const url = publicUrl(`/scenarios/${slug}/`);
  return (
    // On paper, a link to localhost leads nowhere.
    <p className={`flex shrink-0 items-center gap-2 text-small wrap-anywhere sm:w-72 ${local ? "print:hidden" : ""}`}>
      <QrCode url={url} className="size-20 shrink-0" />
      <span>
        Practise at{" "}
        <a href={url} className="link">
          {url}
        </a>
      </span>
    </p>
  );
}
