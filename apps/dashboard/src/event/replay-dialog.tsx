import type { App, FullEvent } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useState } from "react";
import { useIdempotency } from "../api/idempotency.ts";
import { useApi } from "../api/queries.ts";
import { DeliveryCounts, type ReplayChoice, ReplayChoices } from "../log/replay-choices.tsx";
import { useDryRun } from "../log/use-dry-run.ts";
import { Button } from "../ui/button.tsx";
import { Cancel, DialogButton } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

interface Props {
  event: FullEvent;
  app: App;
}

export function ReplayButton(props: Props) {
  // Out here, so that closing the dialog after a lost answer does not lose the key.
  const keys = useIdempotency();
  return (
    <DialogButton label="Replay" title="Replay this event" tone="primary" icon={RotateCw}>
      {(close) => <Replay {...props} keys={keys} close={close} />}
    </DialogButton>
  );
}

function Replay({ event, app, keys, close }: Props & { keys: ReturnType<typeof useIdempotency>; close: () => void }) {
  const api = useApi();
  const [choice, setChoice] = useState<ReplayChoice>({ only_undelivered: true, destination_id: undefined });
  const counts = useDryRun("replay", [app], { ids: [event.id], ...choice });
  const replay = useMutation({
    mutationFn: () => api("POST /events/{id}/replay", keys.once({ params: { id: event.id }, body: choice })),
    onSuccess() {
      keys.forget();
      close();
    },
  });
  const isForNobody = counts.total !== undefined && app.destinations.every(({ id }) => counts.deliveriesTo(id) === 0);
  const canSendAgain = isForNobody && choice.only_undelivered && !replay.isPending;

  return (
    <>
      <div className="row">
        <ReplayChoices app={app} choice={choice} onChange={setChoice} />
      </div>
      <div role="status">
        {counts.total === undefined && !counts.error && <p className="muted">Counting…</p>}
        <DeliveryCounts apps={[app]} counts={counts} choice={choice} />
      </div>
      {canSendAgain && (
        <p>
          No destination that takes this event lacks it.{" "}
          <Button tone="link" onClick={() => setChoice({ ...choice, only_undelivered: false })}>
            Send it even if delivered
          </Button>
        </p>
      )}
      <p className="muted">A replay keeps the event's id, so a handler that has recorded that id will ignore it.</p>
      <ErrorNotice error={replay.error ?? counts.error} />
      <div className="form-actions row">
        <Button
          tone="primary"
          disabled={counts.total === undefined || isForNobody}
          busy={replay.isPending}
          onClick={() => replay.mutate()}
        >
          Send
        </Button>
        <Cancel onClick={close} />
      </div>
    </>
  );
}
