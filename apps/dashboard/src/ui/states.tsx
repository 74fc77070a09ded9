import type { UseQueryResult } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../api/client.ts";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface Props<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };
  /** Shown in place of everything when the relay answers 404. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** When a refresh fails, what was loaded stays under the error. */
export function Loaded<Data>({ query: { data, error, refetch }, missing, children }: Props<Data>) {
  if (missing && error instanceof ApiError && error.status === 404) return missing;
  return (
    <>
      <ErrorNotice error={error} action={<Button onClick={() => refetch()}>Try again</Button>} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
