import { bodyHmacRecipes } from "./body-hmac.ts";
import { credentialRecipes } from "./credential.ts";
import { inBodyRecipes } from "./in-body.ts";
import { jwtRecipes } from "./jwt.ts";
import { type Sample, sampleFrom } from "./sample.ts";
import { standardRecipes } from "./standard-webhooks.ts";
import { timedHmacRecipes } from "./timed-hmac.ts";

// The others sign with the provider's private key, or in a header that each app names for itself.
const recipes = [bodyHmacRecipes, timedHmacRecipes, standardRecipes, jwtRecipes, credentialRecipes, inBodyRecipes]
  .flat()
  .filter(({ options }) => !options?.header);

/** The sources whose events can be made from an app's secret alone. */
export const signableSources = recipes.map(({ source }) => source).sort();

/** Without a secret it makes one up, and without a type it has its usual one. */
export function signableSample(source: string, chosen: { secret?: string; type?: string }): Sample {
  const recipe = recipes.find((each) => each.source === source);
  if (!recipe) throw new Error(`There is no sample for ${source}.`);
  return sampleFrom(recipe, chosen);
}
