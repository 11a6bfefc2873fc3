import NextLink from "next/link";
import type { ComponentProps } from "react";

/** A link within the site. It prefetches nothing, which leaves the network to the editor. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}
