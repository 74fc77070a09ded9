import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "./client.ts";

const isRefusal = (error: Error) => error instanceof ApiError && error.status >= 400 && error.status < 500;

/** Every change reloads what is on screen before it counts as done, so no page tracks what a change touches. */
export function createQueryClient(onUnauthorized?: () => void): QueryClient {
  function onError(error: Error): void {
    if (!(error instanceof ApiError)) return;
    // The second is what someone gets who has been removed from the account.
    if (error.status === 401 || (error.status === 404 && error.detail.startsWith("X-AnyHook-Account")))
      onUnauthorized?.();
    if (error.code === "forbidden") client.invalidateQueries({ queryKey: ["access"] });
  }
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // A relay on this machine answers with the network down.
      queries: { networkMode: "always", retry: (failures, error) => failures < 1 && !isRefusal(error) },
      mutations: { networkMode: "always" },
    },
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({
      onError,
      onSuccess: () => client.invalidateQueries({ predicate: (query) => query.state.status !== "pending" }),
    }),
  });
  return client;
}

export const rootQueryClient = createQueryClient();
