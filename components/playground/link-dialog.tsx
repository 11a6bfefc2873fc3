import { PublicAddress } from "@/components/share/public-address";
import { usePublicUrl } from "@/components/share/use-public-url";
import { CopyField } from "@/components/ui/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { useJob } from "./use-job";
import type { Playground } from "./use-playground";

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;

export function LinkDialog({ playground, onClose }: { playground: Playground; onClose(): void }) {
  const { publicUrl } = usePublicUrl();
  const made = useJob(playground, (runner) => runner.run("link", playground.input), onClose);
  return (
    <Dialog title="Share as a link" onClose={onClose}>
      <div className="space-y-4">
        {made && !made.result ? (
          <p>This is too long for a link. Download it, and share the file.</p>
        ) : (
          <p>
            <strong className="font-semibold">The link contains the whole conversation.</strong> Anyone who has it can
            read the prompts and tool results. API keys are left out, and nothing is uploaded.
          </p>
        )}
        {made?.result && (
          <>
            <CopyField label="Link" action="Copy link" text={publicUrl(made.result)} rows={3} primary />
            {made.result.length > SAFE_LENGTH && (
              <p className="text-muted">It is long, and some chat programs may cut it. Opening it then says so.</p>
            )}
            <PublicAddress />
          </>
        )}
      </div>
    </Dialog>
  );
}
