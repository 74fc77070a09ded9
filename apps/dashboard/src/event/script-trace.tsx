import type { DestinationTest } from "@anyhook/sdk/client";
import { formatBytes } from "../ui/format.ts";
import { CodeView } from "./code-view.tsx";
import { RequestView } from "./request-view.tsx";

/** What a script sent and logged. `when` tells one run's labels from another's on the same page. */
export function ScriptTrace({ logs, sent, when }: Pick<DestinationTest, "logs" | "sent"> & { when: string }) {
  return (
    <>
      {sent && (
        <>
          <h3>What the script sent</h3>
          <RequestView label={`Sent ${when}`} request={sent} />
          {sent.truncated && <p className="muted">This is the start of {formatBytes(sent.bodyBytes)}.</p>}
        </>
      )}
      {logs && logs.length > 0 && (
        <>
          <h3>The script's log</h3>
          <CodeView label={`Log ${when}`} text={logs.join("\n")} />
        </>
      )}
    </>
  );
}
