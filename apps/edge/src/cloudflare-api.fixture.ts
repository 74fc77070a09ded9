import { startReceiver } from "@anyhook/testkit";

/** As much of Cloudflare's API as wrangler calls during a deploy, on a loopback port. It keeps what it is sent. */
export async function startCloudflareApi() {
  const account = { buckets: [], queues: [], consumers: [], scripts: {}, crons: [], domains: {} };
  /** What is there before a deploy. A test may change it. */
  const given = { subdomain: "example", hostsInUse: [], isFreePlan: false };

  async function upload(name, { body, headers }) {
    const form = await new Response(body, { headers: { "content-type": headers["content-type"] } }).formData();
    const { bindings, observability, limits } = JSON.parse(form.get("metadata"));
    if (limits && given.isFreePlan) return { code: 100328 };
    const valuesOf = (type) =>
      Object.fromEntries(bindings.filter((one) => one.type === type).map((one) => [one.name, one.text]));
    const uploaded = valuesOf("secret_text");
    account.scripts[name] = {
      secrets: { ...account.scripts[name]?.secrets, ...uploaded },
      uploaded,
      bindings,
      observability,
      limits,
      variables: valuesOf("plain_text"),
    };
    return { id: name, startup_time_ms: 1, resources: { script: { etag: name } } };
  }

  function attach(name, { origins: [{ hostname }], override_existing_dns_record, override_existing_origin }) {
    const mayReplace = override_existing_dns_record || override_existing_origin;
    if (given.hostsInUse.includes(hostname) && !mayReplace) return { code: 100117 };
    account.domains[hostname] = name;
    return {};
  }

  async function resultOf(request) {
    const { pathname, searchParams } = new URL(request.target, "http://api");
    const call = `${request.method} ${pathname.replace(/^\/accounts\/[^/]+/, "")}`;
    const json = () => JSON.parse(request.body.toString());
    const name = /(?:scripts|services)\/([^/]+)/.exec(call)?.[1];
    const queueOf = (queue) => ({ queue_id: queue, queue_name: queue, producers: [], consumers: [] });

    if (request.headers.authorization !== "Bearer token") return { code: 10000 };
    if (call === "GET /workers/subdomain") return given.subdomain ? { subdomain: given.subdomain } : { code: 10007 };
    if (call === "GET /zones") return [{ id: "zone" }];
    if (call === "GET /queues")
      return account.queues.filter((queue) => searchParams.getAll("name").includes(queue)).map(queueOf);
    if (call === "POST /r2/buckets")
      return account.buckets.includes(json().name) ? { code: 10004 } : account.buckets.push(json().name);
    if (call === "POST /queues") return account.queues.push(json().queue_name);
    if (/^POST .*\/consumers$/.test(call)) return account.consumers.push(json());
    if (call === `PUT /workers/scripts/${name}` || call === `POST /workers/scripts/${name}/versions`)
      return upload(name, request);
    if (name && request.method === "GET" && !account.scripts[name]) return { code: 10007 };
    if (call.endsWith("/secrets"))
      return Object.keys(account.scripts[name].secrets).map((secret) => ({ name: secret }));
    if (call.endsWith("/settings")) return { bindings: account.scripts[name].bindings };
    if (call.includes("/services/"))
      return { default_environment: { script: { tag: name, last_deployed_from: "wrangler" } } };
    if (call.endsWith("/deployments")) return { deployments: [] };
    if (call.endsWith("/assets-upload-session")) return { jwt: "all-uploaded", buckets: [] };
    if (call.endsWith("/schedules")) return account.crons.push(...json().map(({ cron }) => cron));
    if (call.endsWith("/domains/records")) return attach(name, json());
    if (call.endsWith("/subdomain")) return { subdomain: "example", enabled: false, previews_enabled: false };
    return request.method === "GET" ? [] : {};
  }

  const server = await startReceiver(async (request, response) => {
    const result = await resultOf(request);
    const errors = result.code ? [{ code: result.code, message: "refused" }] : [];
    response
      .writeHead(result.code ? 400 : 200)
      .end(JSON.stringify({ success: !result.code, errors, messages: [], result }));
  });
  return { account, given, url: server.url, close: server.close };
}
