import { Dialog } from "@/components/ui/dialog";
import { type Shared, SharePanel } from "./share-panel";

export function ShareDialog({ onClose, ...shared }: Shared & { onClose(): void }) {
  return (
    <Dialog title={`Share “${shared.title}”`} onClose={onClose}>
      <SharePanel {...shared} />
    </Dialog>
  );
}
