import { RelayError, type Settings } from "@anyhook/core";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { email, personName } from "./fields.ts";

export function oidcPlugin({ issuer, clientId, clientSecret }: NonNullable<Settings["oidc"]>) {
  return genericOAuth({
    config: [
      {
        providerId: "oidc",
        discoveryUrl: `${issuer}/.well-known/openid-configuration`,
        clientId,
        clientSecret,
        // The one way that OAuth requires every provider to accept.
        authentication: "basic",
        scopes: ["openid", "email", "profile"],
        pkce: true,
        requireIdTokenVerification: true,
        disableImplicitSignUp: true,
        // A subject is unique only at its issuer, and the operator may move to another.
        accountSubject: ({ profile }) => (profile.sub ? `${issuer} ${profile.sub}` : ""),
        mapProfileToUser: (profile) => ({
          email: email.safeParse(profile.email).data ?? "",
          name: personName.safeParse(profile.name).data ?? "",
        }),
      },
    ],
  });
}

export const providerAway = () =>
  new RelayError(
    "unavailable",
    "The identity provider did not answer as it should.",
    "Try again. If it lasts, whoever runs this relay should check ANYHOOK_OIDC_ISSUER.",
  );
