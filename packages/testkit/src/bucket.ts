import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { AwsClient } from "aws4fetch";
import { AWS_KEY, startMinio } from "./aws.ts";

const { access_key_id: accessKeyId, secret_access_key: secretAccessKey, region } = AWS_KEY;

/** A bucket in MinIO, and the settings that reach it through a proxy, which a test can make fail. */
export async function startBucket() {
  const minio = await startMinio();
  const client = new AwsClient({ accessKeyId, secretAccessKey, region, service: "s3" });
  await client.fetch(`${minio.url}/relay`, { method: "PUT" });

  const proxy = createServer((incoming, response) => {
    bucket.requests.push(`${incoming.method} ${incoming.url}`);
    if (bucket.fault === "refuses") return void response.writeHead(503).end();
    if (bucket.fault === "hangs") return;
    const { method, headers } = incoming;
    const outgoing = request(`${minio.url}${incoming.url}`, { method, headers }, (answer) => {
      if (bucket.fault === "loses answers") answer.resume().on("end", () => response.destroy());
      else answer.pipe(response.writeHead(answer.statusCode as number, answer.headers));
    });
    incoming.on("error", () => outgoing.destroy()).pipe(outgoing.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const bucket = {
    fault: null as "refuses" | "hangs" | "loses answers" | null,
    requests: [] as string[],
    env: {
      ANYHOOK_BUCKET_URL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/relay/prefix/`,
      ANYHOOK_BUCKET_ACCESS_KEY_ID: accessKeyId,
      ANYHOOK_BUCKET_SECRET_ACCESS_KEY: secretAccessKey,
    },
    async names(folder: string): Promise<string[]> {
      const names: string[] = [];
      for (let isLast = false; !isLast; ) {
        const prefix = `prefix/${folder}/`;
        const query = new URLSearchParams({ "list-type": "2", prefix, "start-after": prefix + (names.at(-1) ?? "") });
        const page = await (await client.fetch(`${minio.url}/relay?${query}`)).text();
        names.push(...[...page.matchAll(/([^/]+)<\/Key>/g)].map(([, name]) => name as string));
        isLast = page.includes("<IsTruncated>false");
      }
      return names;
    },
    get: async (path: string) =>
      Buffer.from(await (await client.fetch(`${minio.url}/relay/prefix/${path}`)).arrayBuffer()),
    async stop(): Promise<void> {
      proxy.close().closeAllConnections();
      await minio.stop();
    },
  };
  return bucket;
}
