import type { FullEvent } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useMemo, useState } from "react";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { formatBytes } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { CodeView } from "./code-view.tsx";
import { formatJson } from "./format-json.ts";
import { hexDump } from "./hex-dump.ts";

const MOST_HEX_BYTES = 64_000;

/** Formats such as protobuf are often valid UTF-8, but text has no control characters beyond its layout. */
function isBinary(bytes: Uint8Array): boolean {
  try {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
    return /[\0-\x08\x0e-\x1f]/.test(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return true;
  }
}

export function useBody(eventId: string) {
  const api = useApi();
  return useQuery({
    queryKey: ["body", eventId],
    queryFn: () => api("GET /events/{id}/body", { params: { id: eventId } }),
    staleTime: "static",
    gcTime: 0,
  });
}

export function DownloadButton({ eventId, bytes }: { eventId: string; bytes: Uint8Array }) {
  function download() {
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${eventId}.bin` }).click();
    URL.revokeObjectURL(href);
  }
  return (
    <Button tone="quiet" icon={Download} onClick={download}>
      Download
    </Button>
  );
}

export function BodyCard({ event }: { event: FullEvent }) {
  const body = useBody(event.id);
  if (event.bodyBytes === 0) return <Card title="Body" lead="This request had no body." />;
  if (body.data) return <Body event={event} bytes={body.data} />;
  return (
    <Card title="Body">
      <Loaded query={body}>{() => null}</Loaded>
    </Card>
  );
}

function Body({ event, bytes }: { event: FullEvent; bytes: Uint8Array }) {
  const text = useMemo(() => new TextDecoder().decode(bytes), [bytes]);
  const formatted = useMemo(() => formatJson(text), [text]);
  const [view, setView] = useState<string>(() => (isBinary(bytes) ? "Hex" : formatted ? "Formatted" : "Raw"));
  const shown = useMemo(
    () => (view === "Hex" ? hexDump(bytes.subarray(0, MOST_HEX_BYTES)) : (view === "Formatted" && formatted) || text),
    [view, bytes, formatted, text],
  );
  const views = [...(formatted ? ["Formatted"] : []), "Raw", "Hex"];

  return (
    <Card
      title="Body"
      flush
      actions={
        <>
          <Choice label="Body view" options={views} value={view} onChange={setView} />
          <CopyButton text={shown} what="body" />
          <DownloadButton eventId={event.id} bytes={bytes} />
        </>
      }
    >
      <CodeView key={view} label="Body text" text={shown} json={view === "Formatted"} />
      {view === "Hex" && bytes.length > MOST_HEX_BYTES && (
        <p className="card-footer muted">
          These are the first {formatBytes(MOST_HEX_BYTES)}. Download it for the rest.
        </p>
      )}
    </Card>
  );
}
