import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "./client.ts";

const isRefusal = (error: Error) => error instanceof ApiError && error.status >= 400 && error.status < 500;

/** Every change reloads what is on screen before it counts as done, so no page tracks what a change touches. */
export function createQueryClient(onUnauthorized?: () => void): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // A relay on this machine answers with the network down.
      queries: { networkMode: "always", retry: (failures, error) => failures < 1 && !isRefusal(error) },
      mutations: { networkMode: "always" },
    },
    queryCache: new QueryCache({
      onError: (error) => error instanceof ApiError && error.status === 401 && onUnauthorized?.(),
    }),
    mutationCache: new MutationCache({
      onSuccess: () => client.invalidateQueries({ predicate: (query) => query.state.status !== "pending" }),
    }),
  });
  return client;
}

export const rootQueryClient = createQueryClient();
