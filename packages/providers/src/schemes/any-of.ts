import type { Scheme, Verdict } from "./scheme.ts";

/** For a provider with more than one way to sign. The first scheme supplies the window and the secret's format. */
export function anyOf(first: Scheme, ...others: Scheme[]): Scheme {
  const schemes = [first, ...others];
  const credentialHeader = schemes.find((scheme) => scheme.credentialHeader)?.credentialHeader;
  const challenge = schemes.find((scheme) => scheme.challenge)?.challenge;
  return {
    ...first,
    ...(credentialHeader && { credentialHeader }),
    ...(schemes.some((scheme) => scheme.inBody) && { inBody: true }),
    ...(challenge && { challenge }),
    ...(first.resign && {
      resign: (...signing) => Object.assign({}, ...schemes.map((scheme) => scheme.resign?.(...signing))),
    }),
    description: schemes.map((scheme) => scheme.description).join("; or "),
    headers: schemes.flatMap(({ headers = [] }) => headers),
    isSigned: (message) => schemes.some((scheme) => scheme.isSigned(message)),
    checkSecret(secret) {
      const problems = schemes.map((scheme) => scheme.checkSecret?.(secret));
      return problems.every(Boolean) ? problems[0] : undefined;
    },
    async verify(message, config, context) {
      let firstFailure: Verdict | undefined;
      for (const scheme of schemes) {
        const applies = scheme.credentialHeader ? message.has(scheme.credentialHeader) : scheme.isSigned(message);
        if (!applies) continue;
        const verdict = await scheme.verify(message, config, context);
        if (verdict.kind === "verified") return verdict;
        firstFailure ??= verdict;
      }
      return firstFailure ?? first.verify(message, config, context);
    },
  };
}
