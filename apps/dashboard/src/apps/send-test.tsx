import type { DestinationTest } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { CodeView } from "../event/code-view.tsx";
import { ScriptTrace } from "../event/script-trace.tsx";
import { Button } from "../ui/button.tsx";
import { formatDuration } from "../ui/format.ts";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { readDestination } from "./destination-options.tsx";

/** The form is long, and its answer may come below what is on screen. */
const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "center" });

function Answer(test: DestinationTest) {
  const { succeeded, response_status: status, response_body: body, error, duration_ms: ms, logs, sent } = test;
  return (
    <>
      <Notice tone={succeeded ? "good" : "bad"}>
        {succeeded ? "Accepted" : "Failed"}
        {status !== null && ` with ${status}`} after {formatDuration(ms)}. {error}
      </Notice>
      {body && <CodeView label="The answer" text={body} />}
      <ScriptTrace logs={logs} sent={sent} when="in the test" />
    </>
  );
}

/** Tries what its form holds now, and saves nothing. Without `id`, the destination is a new one. */
export function SendTest({ slug, id, hasScript }: { slug: string; id?: string; hasScript?: boolean }) {
  const api = useApi();
  const test = useMutation({
    async mutationFn({ form, changes }: { form: HTMLFormElement; changes?: { transform: null } }) {
      const data = new FormData(form);
      const body = { ...readDestination((name) => String(data.get(name) ?? "")), ...changes };
      if (id) return api("POST /apps/{slug}/destinations/{id}/test", { params: { slug, id }, body });
      return api("POST /apps/{slug}/destinations/test", { params: { slug }, body });
    },
  });
  return (
    <div className="stack">
      <div className="row">
        <Button
          icon={Send}
          busy={test.isPending}
          onClick={({ currentTarget: { form } }) => form && test.mutate({ form })}
        >
          {test.isPending ? "Waiting for the answer…" : "Send a test"}
        </Button>
        {hasScript && (
          <Button
            busy={test.isPending}
            onClick={({ currentTarget: { form } }) => form && test.mutate({ form, changes: { transform: null } })}
          >
            Send without the script
          </Button>
        )}
        <span className="hint">
          Really sends an event, with the settings above
          {id ? "" : " and, unless you gave one, a throwaway signing secret"}.
        </span>
      </div>
      {(test.error || test.data) && (
        <div className="stack test-answer" ref={bringIntoView}>
          <ErrorNotice error={test.error} />
          {test.data && <Answer {...test.data} />}
        </div>
      )}
    </div>
  );
}
