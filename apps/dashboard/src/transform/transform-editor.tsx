import type { App, Destination } from "@anyhook/sdk/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useSearchParams } from "wouter";
import { useCan } from "../access/rights.tsx";
import { fieldError, MASK } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Form, More, TextArea } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { CodeEditor } from "./code-editor.tsx";
import { RecentTrial } from "./recent-trial.tsx";
import { STARTERS } from "./starters.ts";
import { ArrivedCard, ResultCard } from "./trial-cards.tsx";
import { readVariables, writeVariables } from "./variables.ts";

const RECENT_EVENTS = 50;
const TYPING_PAUSE_MS = 500;
const FIRST_STARTER = STARTERS["Send it unchanged"];
/** For an app that has had no event yet. */
const SAMPLE = {
  headers: { "content-type": "application/json" },
  body: '{"id":"evt_1","type":"order.paid","email":"buyer@example.com"}',
};

/** The code of each editor that was left unsaved, so that a look at another page of the dashboard loses nothing. */
const drafts = new Map<string, string>();
addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function envOf(variables: string): Record<string, string> {
  const env = readVariables(variables);
  if (typeof env === "string") throw fieldError("transform.env", env);
  return env;
}

export default function TransformEditor({ app, destination }: { app: App; destination: Destination }) {
  const api = useApi();
  const mayChange = useCan()("configure");
  const { id, transform: saved } = destination;
  // The editor ends every line with \n alone.
  const savedCode = saved?.code.replace(/\r\n?/g, "\n") ?? FIRST_STARTER;
  const [code, setCode] = useState(drafts.get(id) ?? savedCode);
  const editor = useRef<{ replace(code: string): void }>(null);
  const [variables, setVariables] = useState(writeVariables(saved?.env));
  useEffect(() => {
    if (code === savedCode) drafts.delete(id);
    else drafts.set(id, code);
  }, [id, code, savedCode]);
  const isSaved = saved !== null && code === savedCode && variables === writeVariables(saved.env);

  const events = useQuery({
    queryKey: ["recent events", app.slug],
    queryFn: async () => (await api("GET /events", { query: { app_slug: app.slug, limit: RECENT_EVENTS } })).events,
    enabled: mayChange,
  });
  const [address, setAddress] = useSearchParams();
  const eventId = address.get("event") ?? events.data?.[0]?.id;
  const choose = (event: string) => setAddress({ event }, { replace: true });

  const tried = { code: useAfterPause(code), variables: useAfterPause(variables) };
  const tryOn = async (script: typeof tried, event_id: string | undefined, signal: AbortSignal) => {
    const subject = event_id ? { event_id } : { request: SAMPLE };
    const body = { code: script.code || " ", env: envOf(script.variables), destination_id: id, ...subject };
    return api("POST /transforms/test", { body, signal });
  };
  const trial = useQuery({
    queryKey: ["trial", id, eventId, tried],
    queryFn: ({ signal }) => tryOn(tried, eventId, signal),
    enabled: mayChange && !events.isPending,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isCurrent = tried.code === code && !trial.isPlaceholderData;
  const { line, error } = (isCurrent && trial.data) || {};

  const params = { slug: app.slug, id };
  async function save() {
    const env = envOf(variables);
    await api("PATCH /apps/{slug}/destinations/{id}", { params, body: { transform: { code, env } } });
    setVariables(writeVariables(Object.fromEntries(Object.keys(env).map((name) => [name, MASK]))));
  }
  async function remove() {
    await api("PATCH /apps/{slug}/destinations/{id}", { params, body: { transform: null } });
    editor.current?.replace(FIRST_STARTER);
    setVariables("");
  }

  if (!mayChange) {
    return saved ? (
      <Card title="Script" lead="Changing or trying it needs the role Configure." flush>
        <CodeEditor initialCode={savedCode} />
      </Card>
    ) : (
      <Card title="Script" lead="This destination has none, so it gets each event as it arrived." />
    );
  }

  const starters = (
    <select
      aria-label="Start from"
      value=""
      onChange={({ target }) => editor.current?.replace(STARTERS[target.value as keyof typeof STARTERS])}
    >
      <option value="" disabled>
        Start from…
      </option>
      {Object.keys(STARTERS).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
  const actions = (
    <>
      {saved && (
        <ConfirmButton label="Remove" title="Remove this script?" tone="quiet" confirm="Remove script" action={remove}>
          <p>The destination will get each event as it arrived, including those that are waiting now.</p>
        </ConfirmButton>
      )}
      {starters}
    </>
  );
  const standing = (
    <span className={isSaved ? "toned tone-good" : "muted"} role="status">
      {isSaved ? "Saved, and in use" : "Not saved"}
    </span>
  );
  return (
    <>
      <div className="transform-columns">
        <Card title="Script" actions={actions} flush>
          <CodeEditor
            ref={editor}
            initialCode={code}
            onChange={setCode}
            fault={line && error ? { line, message: error } : undefined}
          />
          <div className="card-body stack">
            <More label="Variables" open={Object.keys(saved?.env ?? {}).length > 0}>
              <TextArea
                name="transform.env"
                label="The script's process.env"
                rows={3}
                placeholder="TOKEN=…"
                value={variables}
                onChange={({ target }) => setVariables(target.value)}
                hint="One NAME=value on each line. Saved values are masked; leave the mask to keep one."
              />
            </More>
            {/* An edit clears the refusal of the code before it. */}
            <Form key={code} submit="Save" action={save} secondary={standing} />
          </div>
        </Card>
        <div className="stack">
          <ErrorNotice error={events.error} />
          {eventId ? (
            <ArrivedCard events={events.data ?? []} eventId={eventId} onChoose={choose} />
          ) : (
            events.isSuccess && (
              <Notice>
                This app has no event yet, so the script is tried on <code>{SAMPLE.body}</code>
              </Notice>
            )
          )}
          <ResultCard trial={trial} />
        </div>
      </div>
      {events.data && events.data.length > 0 && (
        <RecentTrial
          key={`${variables}\0${code}`}
          events={events.data}
          tryOn={(event, signal) => tryOn({ code, variables }, event, signal)}
          onChoose={choose}
        />
      )}
    </>
  );
}
