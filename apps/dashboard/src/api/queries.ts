import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type Api, publicApi } from "./client.ts";
import { rootQueryClient } from "./query-client.ts";
import type { App, Provider, Session, Usage } from "./types.ts";

export const LIVE_INTERVAL_MS = 2000;

export const ApiContext = createContext<Api>(publicApi);

/** The API, as the account that is open. */
export const useApi = () => use(ApiContext);

export const useSession = () =>
  useQuery({ queryKey: ["session"], queryFn: () => publicApi.get<Session>("/session") }, rootQueryClient);

export const reloadSession = () => rootQueryClient.invalidateQueries({ queryKey: ["session"] });

export const useProviders = () =>
  useQuery({
    queryKey: ["providers"],
    queryFn: async () => (await publicApi.get<{ providers: Provider[] }>("/providers")).providers,
    staleTime: "static",
  });

export function useApps() {
  const api = useApi();
  return useQuery({ queryKey: ["apps"], queryFn: async () => (await api.get<{ apps: App[] }>("/apps")).apps });
}

export function useUsage() {
  const api = useApi();
  return useQuery({ queryKey: ["usage"], queryFn: () => api.get<Usage>("/usage") });
}
