import type { Metadata } from "next";
import { EncodedLinkScript } from "@/components/quiz/encoded-link-script";
import { SiteFrame } from "@/components/site/site-frame";
import { Link } from "@/components/ui/link";
import { PageHeading } from "@/components/ui/page-heading";

export const metadata: Metadata = { title: "Page not found", description: "There is no page at this address." };

export default function NotFound() {
  return (
    <SiteFrame>
      <div className="page">
        <EncodedLinkScript />
        <PageHeading title="Page not found">There is nothing at this address. The link may be cut off.</PageHeading>
        <Link href="/" className="button button-primary">
          See all scenarios
        </Link>
      </div>
    </SiteFrame>
  );
}
