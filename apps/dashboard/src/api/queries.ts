import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type Api, publicApi, type ResultOf } from "./client.ts";
import { rootQueryClient } from "./query-client.ts";

export const LIVE_INTERVAL_MS = 2000;

export const ApiContext = createContext<Api>(publicApi);

/** The API, as the account that is open. */
export const useApi = () => use(ApiContext);

export type Session = ResultOf<"GET /session"> & { hasEnded?: boolean };

/** A session that ends by itself is kept and marked, so that what is typed on the page outlasts signing in again. */
async function readSession(): Promise<Session> {
  const session = await publicApi("GET /session");
  const before = rootQueryClient.getQueryData<Session>(["session"]);
  return !session.user && before?.user ? { ...before, hasEnded: true } : session;
}

export const useSession = () => useQuery({ queryKey: ["session"], queryFn: readSession }, rootQueryClient);

export const reloadSession = () => rootQueryClient.invalidateQueries({ queryKey: ["session"] });

export const useProviders = () =>
  useQuery({
    queryKey: ["providers"],
    queryFn: async () => (await publicApi("GET /providers")).providers,
    staleTime: "static",
  });

export function useApps() {
  const api = useApi();
  return useQuery({ queryKey: ["apps"], queryFn: async () => (await api("GET /apps")).apps });
}

export function useApp(slug: string) {
  const api = useApi();
  return useQuery({
    queryKey: ["app", slug],
    queryFn: async () => (await api("GET /apps/{slug}", { params: { slug } })).app,
    refetchInterval: ({ state }) => state.data?.searchKeysReady === false && LIVE_INTERVAL_MS,
    // The forms start from what is loaded first, which must not be an old copy.
    gcTime: 0,
  });
}

export function useUsage() {
  const api = useApi();
  return useQuery({ queryKey: ["usage"], queryFn: () => api("GET /usage") });
}
