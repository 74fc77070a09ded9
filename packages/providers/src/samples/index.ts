import { appStoreRecipe } from "./app-store.ts";
import { bodyHmacRecipes } from "./body-hmac.ts";
import { certificateRecipes } from "./certificate.ts";
import { credentialRecipes } from "./credential.ts";
import { inBodyRecipes } from "./in-body.ts";
import { jwtRecipes } from "./jwt.ts";
import { publicKeyRecipes } from "./public-key.ts";
import { type Sample, sampleFrom } from "./sample.ts";
import { standardRecipes } from "./standard-webhooks.ts";
import { timedHmacRecipes } from "./timed-hmac.ts";

export type { Sample, SampleHandshake } from "./sample.ts";

const recipes = [
  bodyHmacRecipes,
  timedHmacRecipes,
  standardRecipes,
  jwtRecipes,
  credentialRecipes,
  inBodyRecipes,
  publicKeyRecipes,
  certificateRecipes,
  appStoreRecipe,
].flat();

/** One for every source. */
export const samples: readonly Sample[] = recipes.map((recipe) => sampleFrom(recipe));

/** A sample with a secret of its own, so two calls make a rotation or a wrong secret. */
export function newSample(source: string): Sample {
  const recipe = recipes.find((each) => each.source === source);
  if (!recipe) throw new Error(`There is no sample for ${source}.`);
  return sampleFrom(recipe);
}

/** Every URL that the samples make a relay fetch, with the body to answer. */
export const standInAnswers: ReadonlyMap<string, string> = new Map(
  samples.flatMap(({ standIn }) => Object.entries(standIn)),
);

/** Stands in for PayPal and SNS without touching the network. Any other URL is a 404. */
export const standInFetch: typeof fetch = async (input) => {
  const body = standInAnswers.get(input instanceof Request ? input.url : String(input));
  return new Response(body ?? null, { status: body === undefined ? 404 : 200 });
};
