import { useMemo } from "react";
import { Fact } from "../ui/layout.tsx";
import { CodeView } from "./code-view.tsx";
import { formatJson } from "./format-json.ts";

export interface ShownRequest {
  method: string;
  url?: string | null;
  path: string;
  query: string;
  headers: Record<string, string>;
  body: string;
}

/** A request in little room: its first line, its headers folded away, and its body. */
export function RequestView({ request, label }: { request: ShownRequest; label: string }) {
  const { method, url, path, query, headers, body } = request;
  const formatted = useMemo(() => formatJson(body), [body]);
  return (
    <>
      <details className="request-head">
        <summary>
          <span className="mono">
            {method} {url ?? `${path}${query && `?${query}`}`}
          </span>{" "}
          <span className="muted">Headers</span>
        </summary>
        <dl className="headers mono">
          {Object.entries(headers).map(([name, value]) => (
            <Fact key={name} name={name}>
              {value}
            </Fact>
          ))}
        </dl>
      </details>
      {body === "" ? (
        <p className="card-footer muted">There is no body.</p>
      ) : (
        <CodeView label={label} text={formatted ?? body} json={formatted !== null} />
      )}
    </>
  );
}
