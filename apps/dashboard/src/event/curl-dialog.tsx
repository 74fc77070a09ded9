import type { App, FullEvent } from "@anyhook/sdk/client";
import { Terminal } from "lucide-react";
import { useState } from "react";
import { MASK } from "../api/client.ts";
import { CopyButton } from "../ui/copy.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Input } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { DownloadButton, useBody } from "./body-card.tsx";
import { CodeView } from "./code-view.tsx";
import { curlCommand, MOST_PASTED_BYTES } from "./curl.ts";

interface Props {
  event: FullEvent;
  app: App | undefined;
}

export function CurlButton(props: Props) {
  return (
    <DialogButton label="Copy as curl" icon={Terminal}>
      {() => <CurlCommand {...props} />}
    </DialogButton>
  );
}

function CurlCommand({ event, app }: Props) {
  const [url, setUrl] = useState(
    app?.destinations.find(({ kind }) => kind === "http")?.url ?? "http://localhost:3000/webhooks",
  );
  const masked = Object.keys(event.inboundHeaders).filter((name) => event.inboundHeaders[name] === MASK);
  return (
    <>
      <Input
        name="url"
        label="Send to"
        value={url}
        onChange={(change) => setUrl(change.target.value)}
        hint="The request as the sender made it, without the relay's headers or signature."
      />
      {masked.length > 0 && <Notice>Credentials are left out: {masked.join(", ")}.</Notice>}
      <Loaded query={useBody(event.id)}>
        {(bytes) => {
          const command = curlCommand(url.trim(), event, bytes);
          return (
            <>
              {bytes.length > MOST_PASTED_BYTES && (
                <Notice action={<DownloadButton eventId={event.id} bytes={bytes} />}>
                  The body is too large to paste, so the command reads it from a file.
                </Notice>
              )}
              <CodeView label="Command" text={command} />
              <div className="form-actions row">
                <CopyButton tone="primary" text={command} what="command" />
              </div>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
