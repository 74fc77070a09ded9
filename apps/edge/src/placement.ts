/** R2's location hints, by how the name of an AWS region begins. The first match wins. */
const BUCKET_LOCATIONS = Object.entries({
  "us-west-": "wnam",
  "us-": "enam",
  "sa-": "enam",
  "eu-": "weur",
  "ap-southeast-2": "oc",
  "ap-": "apac",
});

/** Where to put the Workers and the bucket so that they are near the database. Neon's host names give its region. */
export function placementNear(databaseUrl: string | undefined) {
  const [, region] = /\.([a-z\d-]+)\.aws\.neon\.tech$/i.exec(URL.parse(databaseUrl ?? "")?.hostname ?? "") ?? [];
  if (!region) return undefined;
  const bucketLocation = BUCKET_LOCATIONS.find(([start]) => region.startsWith(start))?.[1];
  return { region: `aws:${region}`, bucketLocation };
}
