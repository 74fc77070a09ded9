import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { quote } from "shlex";
import { send } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Copyable } from "../ui/copy.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

const BODY = '{"type":"hello.world"}';

export function SampleEvent({ inboundUrl }: { inboundUrl: string }) {
  const headers = { "content-type": "application/json" };
  const sending = useMutation({
    mutationFn: () => send(inboundUrl, { method: "POST", headers, body: BODY, credentials: "omit" }),
  });
  const command = `curl ${quote(inboundUrl)} \\\n  -H 'content-type: application/json' -d '${BODY}'`;
  return (
    <>
      <Copyable text={command} what="command" />
      {/* The content security policy keeps the page from calling an ingest host of its own. */}
      {new URL(inboundUrl).origin === location.origin && (
        <div>
          <Button icon={Send} busy={sending.isPending} onClick={() => sending.mutate()}>
            Send a sample event
          </Button>
        </div>
      )}
      <ErrorNotice error={sending.error} />
    </>
  );
}
